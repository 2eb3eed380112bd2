import { arrowOf } from './arrowOf.js';
import type { Joint } from './arrowOf.js';
import type { DrawnArrow, Line } from './Drawn.js';
import { applyHiding } from './hiding.js';
import { readMembers } from './readMembers.js';
import type { Shape } from './Shape.js';
import { Shapes } from './Shapes.js';
import { Cursor } from './syntax/Cursor.js';
import { endOfPassage, isSetting, noteNameIn } from './syntax/decoration.js';
import { CLASS_KEYWORDS, GROUP_KEYWORDS, parseDeclaration } from './syntax/parseDeclaration.js';
import type { Declaration } from './syntax/parseDeclaration.js';
import { parseLink } from './syntax/parseLink.js';
import type { Link } from './syntax/parseLink.js';

const CLASS = new RegExp(`^(${CLASS_KEYWORDS})$`);
const GROUP = new RegExp(`^(${GROUP_KEYWORDS})$`);

/** Reads the statements of class diagrams, one after the other, as PlantUML does. */
export class DiagramReader {
  public readonly unread: Line[] = [];
  private readonly shapes = new Shapes();
  private readonly links: Readonly<{ line: Line; link: Link; left: Joint; right: Joint }>[] = [];
  private readonly settings: string[] = [];
  /** The lines that are left, the next one last. */
  private pending: Line[] = [];

  public read(lines: readonly Line[]): void {
    this.shapes.startDiagram();
    this.pending = withBracesPulledUp(lines).reverse();
    for (let line = this.pending.pop(); line !== undefined; line = this.pending.pop())
      if (!this.readStatement(line)) this.unread.push(line);
  }

  /** The classes that are left in sight, and the arrows between them. */
  public drawing(): Readonly<{ boxes: Shape[]; arrows: DrawnArrow[] }> {
    const linked = new Set(this.links.flatMap(({ left, right }) => [left.box, right.box]));
    applyHiding(this.settings, this.shapes.all, linked);
    const isDrawn = ({ sort, isHidden }: Shape): boolean => sort !== 'other' && !isHidden;
    const arrows = this.links
      .filter(({ left, right }) => isDrawn(left.box) && isDrawn(right.box))
      .flatMap(({ line, link, left, right }) => arrowOf(line, link, left, right) ?? []);
    return { boxes: this.shapes.all.filter(isDrawn), arrows };
  }

  /** An arrow is tried first, since a class may be called `Note` or `Entity`. */
  private readStatement(line: Line): boolean {
    const link = parseLink(line.text);
    const declaration = link === null ? parseDeclaration(line.text) : null;
    if (link !== null) this.connect(line, link);
    else if (declaration !== null) this.declare(line, declaration);
    else if (/^(\}|end ?(package|namespace))$/i.test(line.text)) this.shapes.leave();
    else if (/^together ?\{$/i.test(line.text)) this.shapes.enter(null, line.line);
    else return this.readLoneMember(line) || this.readDecoration(line);
    return true;
  }

  private connect(line: Line, link: Link): void {
    const [left, right] = [link.left, link.right].map(({ names, head }) =>
      names.map((name) => this.jointOf(name, head, line.line)),
    );
    // An association class hangs from the middle of a line, and is no end of it.
    if (left?.[0] && right?.[0] && left.length + right.length === 2)
      this.links.push({ line, link, left: left[0], right: right[0] });
  }

  private jointOf(written: string, head: string, line: number): Joint {
    if (head === '()')
      return {
        box: this.shapes.find(written) ?? this.shapes.declared(written, line, 'circle'),
        attribute: null,
      };
    const [, owner = '', attribute = null] = /^(.+)::(.+)$/.exec(written) ?? [];
    const box = this.shapes.separator === '::' ? undefined : this.shapes.find(owner);
    return box ? { box, attribute } : { box: this.shapes.named(written, line), attribute: null };
  }

  private declare(line: Line, declaration: Declaration): void {
    const { keyword, code, body } = declaration;
    if (CLASS.test(keyword)) this.declareClass(line, declaration);
    else if (GROUP.test(keyword) && body !== null) {
      this.shapes.enter(code, line.line);
      if (body !== '') this.pending.push({ line: line.line, text: body });
    } else {
      this.shapes.declared(code, line.line, keyword === 'circle' || keyword === '()' ? 'circle' : 'other');
      if (body !== null) this.skipBraces(line);
    }
  }

  private declareClass(line: Line, declaration: Declaration): void {
    const box = this.shapes.declared(declaration.code, line.line, 'box');
    box.sort = 'box';
    box.declare(declaration, line.line);
    for (const { name, isImplemented } of declaration.parents) {
      const text = `${box.name} ${isImplemented ? 'implements' : 'extends'} ${name}`;
      const isDashed = isImplemented && declaration.keyword !== 'interface';
      const end = { names: [], head: '', words: '' };
      const link = { left: end, right: { ...end, head: '|>' }, isDashed, isHidden: false, label: '' };
      // Unlike an arrow, `extends` looks in no other package.
      const right = { box: this.shapes.declared(name, line.line, 'box'), attribute: null };
      this.links.push({ line: { ...line, text }, link, left: { box, attribute: null }, right });
    }
    if (declaration.body !== null) this.readBody(box, { ...line, text: declaration.body });
  }

  private readBody(box: Shape, first: Line): void {
    for (let line: Line | undefined = first; line !== undefined; line = this.pending.pop()) {
      // A box that was left open must not swallow the next one.
      if (line !== first && typeof parseDeclaration(line.text)?.body === 'string') {
        this.pending.push(line);
        break;
      }
      const text = this.withItsEnd(line.text);
      const closes = closesBox(text);
      this.addMembers(box, { ...line, text: closes ? text.replace(/ ?\};?$/, '') : text });
      if (closes) return;
    }
    box.isUnclosed = true;
  }

  /** A long signature may go on below, after a comma. */
  private withItsEnd(start: string): string {
    const next = this.pending.at(-1)?.text ?? '}';
    const isCut = /[,(]$/.test(start) && start.split('(').length > start.split(')').length;
    if (!isCut || /^[-+#~}]/.test(next) || start.length > 1000) return start;
    this.pending.pop();
    return this.withItsEnd(`${start} ${next}`);
  }

  private addMembers(box: Shape, line: Line): void {
    const members = readMembers(line, box.kind === 'enum');
    if (members === null) this.unread.push(line);
    for (const member of members ?? []) box.add(member);
  }

  /** `Deck : size : int`. */
  private readLoneMember({ line, text }: Line): boolean {
    const cursor = new Cursor(text);
    const owner = cursor.name()?.replaceAll('"', '');
    if (owner === undefined || cursor.take(/:/y) === null) return false;
    if (isSetting(text) && this.shapes.find(owner) === undefined) return false;
    this.addMembers(this.shapes.named(owner, line), { line, text: cursor.rest() });
    return true;
  }

  private readDecoration(line: Line): boolean {
    const { text } = line;
    const note = noteNameIn(text);
    if (note !== null) this.shapes.declared(note, line.line, 'other');
    const end = endOfPassage(text);
    if (end !== null) return this.skipTo(end);
    if (!isSetting(text)) return false;
    if (/^(skinparam|sprite).*\{$/i.test(text)) this.skipBraces(line);
    const separator = /^set (?:namespace)?separator (\S+)/i.exec(text)?.[1];
    if (separator !== undefined) this.shapes.separator = /^(none|null)$/i.test(separator) ? null : separator;
    this.settings.push(text);
    return true;
  }

  private skipTo(end: RegExp): boolean {
    for (let line = this.pending.pop(); line !== undefined; line = this.pending.pop())
      if (end.test(line.text)) return true;
    return false;
  }

  private skipBraces(first: Line): void {
    let depth = 0;
    for (let line: Line | undefined = first; line !== undefined; line = this.pending.pop()) {
      depth += line.text.split('{').length - line.text.split('}').length;
      if (depth <= 0) return;
    }
    this.unread.push(first);
  }
}

/** A brace may stand alone, under the line that it belongs to. */
function withBracesPulledUp(lines: readonly Line[]): Line[] {
  return lines.flatMap((line, index) => {
    if (line.text === '{' && index > 0) return [];
    return [lines[index + 1]?.text === '{' ? { ...line, text: `${line.text} {` } : line];
  });
}

/** A `Card[*}` is a slip, and ends no box. */
function closesBox(text: string): boolean {
  const isSlip = text.lastIndexOf('[') > text.lastIndexOf(']');
  return /\};?$/.test(text) && !isSlip && text.split('}').length > text.split('{').length;
}
