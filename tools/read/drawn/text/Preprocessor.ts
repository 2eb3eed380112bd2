import { partsOf } from '../../code/splitTop.js';
import type { Line } from '../Drawn.js';
import { holds, evaluated } from './holds.js';
import { LONGEST_LINE, Macros } from './Macros.js';

/** Of an `!if`: the present branch counts, none has yet, or no further one will. */
type Branch = 'taken' | 'awaited' | 'over';

/** The lines of a procedure or a loop, up to the directive that ends it. */
type Recording = Readonly<{ start: Line; end: RegExp; body: string[]; keep: () => void }>;

const DIRECTIVE = /^! ?(?:(?:unquoted|final) )*([a-z_]*) ?(.*)$/i;
const SIGNATURE = /^(\$?[\p{L}\d_]+)(?:\(([^)]*)\))? ?(.*)$/u;
const ASSIGNMENT = /^! ?(?:(?:local|global) )?(\$?[\p{L}\d_]+) ?(\??)= ?(.+)$/u;
const HARMLESS = /^(theme|pragma|log|assert|startsub|endsub|dump_memory|option)$/;

/** A macro may call itself, or double at each call. */
const DEEPEST = 8;
const MOST_EXPANSIONS = 20_000;

/** PlantUML's `!` directives. It opens no file and runs no loop: those lines are `unread`. */
export class Preprocessor {
  public readonly lines: Line[] = [];
  public readonly unread: Line[] = [];
  private readonly macros = new Macros();
  private readonly branches: Branch[] = [];
  private recording: Recording | null = null;
  private expansions = 0;

  public constructor(block: readonly Line[]) {
    for (const line of block) this.read(line, 0);
    if (this.recording !== null) this.unread.push(this.recording.start);
  }

  private read(line: Line, depth: number): void {
    const { text } = line;
    if (text.length > LONGEST_LINE) this.unread.push(line);
    else if (this.recording !== null) this.record(this.recording, text);
    else if (text.startsWith('!')) this.obey(line);
    else if (this.isLive()) this.expand(line, depth);
  }

  private isLive(): boolean {
    return (this.branches.at(-1) ?? 'taken') === 'taken';
  }

  private expand(line: Line, depth: number): void {
    const texts = this.macros.expand(line.text);
    if (texts.join('\n') === line.text) this.lines.push(line);
    else if (depth === DEEPEST || this.expansions > MOST_EXPANSIONS) this.unread.push(line);
    else {
      this.expansions += texts.length;
      for (const text of texts.filter((one) => one !== '')) this.read({ line: line.line, text }, depth + 1);
    }
  }

  private record({ end, body, keep }: Recording, text: string): void {
    if (!end.test(text)) body.push(text);
    else {
      this.recording = null;
      keep();
    }
  }

  private obey(line: Line): void {
    const [, written = '', rest = ''] = DIRECTIVE.exec(line.text) ?? [];
    const word = written.toLowerCase();
    if (/^if(n?def)?$/.test(word))
      this.branches.push(this.isLive() ? this.branchOf(word, rest, line) : 'over');
    else if (word === 'endif') this.branches.pop();
    else if (word === 'else' || word === 'elseif') {
      const isAwaited = this.branches.pop() === 'awaited';
      this.branches.push(isAwaited ? this.branchOf(word, rest, line) : 'over');
    } else if (this.isLive() && !HARMLESS.test(word)) this.define(word, rest, line);
  }

  private branchOf(word: string, condition: string, line: Line): Branch {
    if (word === 'else') return 'taken';
    const isDefined = this.macros.has(condition);
    const isTrue = word.endsWith('def') ? isDefined === (word === 'ifdef') : holds(condition, this.macros);
    if (isTrue !== null) return isTrue ? 'taken' : 'awaited';
    this.unread.push(line);
    return 'over';
  }

  private define(word: string, rest: string, line: Line): void {
    const [, name = '', list, value = ''] = SIGNATURE.exec(rest) ?? [];
    const parameters = list === undefined ? null : partsOf(list, ',');
    if (ASSIGNMENT.test(line.text)) this.assign(line);
    else if (word === 'undef') this.macros.forget(name);
    else if (word === 'define') this.macros.define(name, { parameters, body: [value] });
    else if (word === 'procedure' || word === 'definelong') {
      const body: string[] = [];
      const keep = (): void => {
        this.macros.define(name, { parameters, body });
      };
      this.recording = { start: line, end: /^!end ?(procedure|definelong)/i, body, keep };
    } else this.skip(word, line);
  }

  private assign(line: Line): void {
    const [, name = '', ifUnset, written = ''] = ASSIGNMENT.exec(line.text) ?? [];
    const parts = partsOf(written, '+').map((part) => evaluated(part, this.macros));
    const isSum = parts.length > 1 && parts.every((part) => /^\d+$/.test(part ?? ''));
    const value = isSum ? String(parts.reduce((sum, part) => sum + Number(part), 0)) : parts.join('');
    if (parts.includes(null) || value.length > LONGEST_LINE) this.unread.push(line);
    else if (ifUnset === '' || !this.macros.has(name))
      this.macros.define(name, { parameters: null, body: [value] });
  }

  /** A loop or a function is named once, by its first line. */
  private skip(word: string, line: Line): void {
    const keep = (): void => {
      this.unread.push(line);
    };
    const hasBody = /^(while|foreach|function)$/.test(word) && !line.text.includes('!return');
    if (hasBody) this.recording = { start: line, end: /^!end ?(while|for|function)/i, body: [], keep };
    else keep();
  }
}
