import type { TypeKind } from '../code/SourceModel.js';
import { partsOf, splitTop } from '../code/splitTop.js';
import { stampOf } from '../stamp.js';
import type { DrawnArrow, DrawnBox, DrawnDiagram, UnreadLine } from './Drawn.js';
import { BOX_NAME, readArrow } from './readArrow.js';
import { readMember, unescaped } from './readMember.js';

/** Comments, notes and styles that span lines, and all that stands outside the diagram. */
const PROSE = new RegExp(
  [
    /(?<![^])[^]*?(?=^[ \t]*@startuml)|^[ \t]*@enduml[^]*?(?=@startuml|(?![^]))/,
    /^[ \t]*'.*|\/'[^]*?'\/|<style>[^]*?<\/style>|^[ \t]*skinparam\b[^\n{]*\s*\{[^}]*\}/,
    /^[ \t]*(?:note (?:[^\n:"]|::)*|legend\b.*|title|header|footer)\n[^]*?^[ \t]*end ?(?:note|legend|title|header|footer)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gim',
);

/** A line about the look. `Note --> Pupil` is none. */
const SETTING =
  /^(?:[@!](?!include|import)|(?:skinparam|skin|hide|show|remove|scale|title|caption|header|footer|note|set|newpage|allow_?mixing)(?: (?![<*o|]*-)|$)|(?:left|top) to \w+ direction|\{$|$)/i;
const GROUP = new RegExp(
  String.raw`^(?:together|(?:package|namespace|folder|frame|rectangle) (${BOX_NAME}))[^{]*(\{)? ?(\})?$`,
  'iu',
);

/** Its keyword, name and alias, all up to the brace, and what follows the brace. */
const BOX = new RegExp(
  String.raw`^[-+#~]?(?:(?:public|static|final) )*(abstract class|abstract|class|interface|enum|record|entity|exception|struct|annotation) (${BOX_NAME})(?: as (${BOX_NAME}))?([^{]*)(?:\{(.*))?$`,
  'iu',
);
const OUTSIDE_MEMBER = new RegExp(`^(${BOX_NAME}) ?: ?(.+)$`, 'u');
const SEPARATOR = /^(?:--|==|__|\.\.|…|\{method\} …|\{?$)/;
const LONGEST_LINE = 4000;

/** Reads a class diagram as people write one. It opens no file, so an `!include` is a line that it does not read. */
export class DiagramReader {
  private readonly boxes: DrawnBox[] = [];
  private readonly arrows: DrawnArrow[] = [];
  private readonly unread: UnreadLine[] = [];
  private readonly groups: string[] = [];
  private readonly notBoxes = new Set<string>();

  /** An arrow may name a box that is declared further down. */
  private readonly deferred: UnreadLine[] = [];
  private open: DrawnBox | null = null;

  public read(file: string, source: string): DrawnDiagram {
    const text = source.normalize().replace(/\r\n?/g, '\n');
    for (const [, name = ''] of text.matchAll(/^[ \t]*note\b.* as (\w+)/gim)) this.notBoxes.add(name);
    const stamp = stampOf(text).path ?? '';
    this.groups.push(...stamp.split('/').slice(0, -1));
    const lines = text
      .replace(PROSE, (prose) => prose.replace(/.+/g, ''))
      .split('\n')
      .map((line) => line.replace(/\s+/g, ' ').trim());
    lines.forEach((line, index) => {
      const opens = line.includes('{') || lines.slice(index + 1, index + 4).find(Boolean) === '{';
      if (line.length > LONGEST_LINE) this.unread.push({ line: index + 1, text: line });
      else this.readLine(line, index + 1, opens);
    });
    for (const line of this.deferred) this.readDeferred(line);
    const isWhole = stamp === '' ? !/^' ?(?:excerpt|extrait)\b/im.test(text) : stamp === 'classes.puml';
    const extent = isWhole ? 'whole' : /(^|\/)classes/.test(stamp) ? 'some types' : 'excerpt';
    const unread = this.unread.sort((a, b) => a.line - b.line);
    return { file, boxes: this.boxes, arrows: this.arrows, unread, extent };
  }

  private readLine(text: string, line: number, opens: boolean): void {
    const box = BOX.exec(text);
    const group = GROUP.exec(text);
    // A box that was left open must not swallow the next one.
    if (box && (this.open === null || opens)) this.declare(box, line, opens);
    else if (this.open !== null) this.readInside(this.open, text, line);
    else if (group) {
      this.notBoxes.add(group[1] ?? '');
      if (opens && !group[3]) this.groups.push(unquoted(group[1] ?? ''));
    } else if (text === '}') this.groups.pop();
    else if (!SETTING.test(text)) this.deferred.push({ line, text });
  }

  private declare(
    [, keyword = '', first = '', second, tail = '', body = '']: RegExpExecArray,
    line: number,
    opens: boolean,
  ): void {
    const [name, alias = name] = second?.startsWith('"') ? [second, first] : [first, second];
    const path = [...this.groups, unquoted(alias)].join('.');
    const known = this.boxes.find((other) => other.path === path);
    const box = known ?? { name: simpleName(name), path, line, kind: kindOf(keyword, tail), members: [] };
    if (!known) this.boxes.push(box);
    const outsideGenerics = splitTop(tail, '<>').filter((_, at) => at % 2 === 0);
    const parents = /\b(?:extends|implements) ([^#]+)/.exec(outsideGenerics.join(' '));
    for (const parent of parents?.[1]?.split(/,|\bimplements\b/) ?? [])
      this.deferred.push({ line, text: `"${path}" --|> ${parent.trim()}` });
    this.open = opens ? box : null;
    if (opens) this.readInside(box, body.trim(), line);
  }

  private readInside(box: DrawnBox, written: string, line: number): void {
    // A `Card[*}` is a slip, and ends no box.
    const closes = /(?<!\[[^\]]*)\}$/.test(written) && written.split('}').length > written.split('{').length;
    const text = closes ? written.slice(0, -1).trim() : written;
    if (closes) this.open = null;
    if (SEPARATOR.test(text)) return;
    const isList = box.kind === 'enum' && !text.includes('{field}');
    for (const part of isList ? partsOf(text, ',') : [text]) {
      const member = readMember(part, line);
      if (member) box.members.push(member);
      else this.unread.push({ line, text: part });
    }
  }

  private readDeferred({ line, text }: UnreadLine): void {
    const arrows = readArrow(text, line, (name) => this.boxOf(name, line));
    const [, owner, member = ''] = OUTSIDE_MEMBER.exec(text) ?? [];
    const box = arrows === null && owner !== undefined ? this.boxOf(owner, line) : null;
    if (box) this.readInside(box, member, line);
    else if (arrows) this.arrows.push(...arrows);
    else this.unread.push({ line, text });
  }

  /** As in PlantUML, to name an unknown box is to draw it. */
  private boxOf(written: string, line: number): DrawnBox | null {
    const [path, name] = [unquoted(written), simpleName(written)];
    const known =
      this.boxes.find((box) => `.${box.path}`.endsWith(`.${path}`)) ??
      this.boxes.find((box) => box.name === name);
    if (known || this.notBoxes.has(written)) return known ?? null;
    const box = { name, path, line, kind: null, members: [] };
    this.boxes.push(box);
    return box;
  }
}

function unquoted(name: string): string {
  return unescaped(name.replaceAll('"', ''));
}

/** `game.Deck<T>` is `Deck`. */
function simpleName(name: string): string {
  return unquoted(name)
    .replace(/ ?<.*/, '')
    .replace(/^.*(?:\.|::)/, '');
}

function kindOf(keyword: string, tail: string): TypeKind {
  const words = `${keyword} ${tail.match(/(?:<<|«) ?\w+ ?(?:>>|»)/g)?.join() ?? ''}`;
  if (/\binterface\b/i.test(words)) return 'interface';
  if (/\benum(eration)?\b/i.test(words)) return 'enum';
  return /\babstra(ct|ite?)\b/i.test(words) ? 'abstract class' : 'class';
}
