import type { Misreading } from '../../../view/core/prompt/Misreading.js';
import { plain, plainWords } from './spelling.js';

/** The words of a typed line, which are read from left to right. */
export class Words {
  private readonly unread: string[];

  public constructor(line: string) {
    this.unread = line.split(/[\s,;]+/).filter((word) => word !== '');
  }

  public get count(): number {
    return this.unread.length;
  }

  public isEmpty(): boolean {
    return this.unread.length === 0;
  }

  /** Reads the next word if it is one of these keywords. */
  public take(keywords: readonly string[]): boolean {
    const next = this.unread[0];
    const isKeyword =
      next !== undefined &&
      (keywords.includes(next) || (!isDecorated(next) && keywords.includes(plain(next))));
    if (isKeyword) this.unread.shift();
    return isKeyword;
  }

  /**
   * Reads a choice from a numbered list: a number, a name, or an unambiguous start of a name.
   * Returns its index. A `null` in the list, such as an empty slot, can only be chosen by its number.
   */
  public choose(names: readonly (string | null)[]): number | Misreading {
    const word = this.unread[0] ?? '';
    if (/^[-+]?\d+$/.test(word) && !names.includes(word)) return this.chooseByNumber(word, names.length);
    const known = names.filter((name) => name !== null);
    // The longest reading first: in "m. mime 2", the name takes two words.
    for (let count = Math.min(this.unread.length, 8); count > 0; count--) {
      const choices = this.namesMeantBy(this.unread.slice(0, count), known);
      const [only] = choices;
      if (only === undefined) continue;
      const typed = this.unread.splice(0, count).join(' ');
      return choices.length === 1 ? names.indexOf(only) : { kind: 'ambiguous-word', word: typed, choices };
    }
    return { kind: 'unknown-word', word, choices: [...new Set(known)] };
  }

  /** For the end of a move: `null` if nothing is left. */
  public leftOver(): Misreading | null {
    const word = this.unread[0];
    return word === undefined ? null : { kind: 'extra-word', word };
  }

  /** A place has no sign: `+3` is not the third. */
  private chooseByNumber(word: string, count: number): number | Misreading {
    this.unread.shift();
    const number = Number(word);
    return /^\d/.test(word) && number >= 1 && number <= count
      ? number - 1
      : { kind: 'no-such-number', word, count };
  }

  /** An exact name wins (Mew, Mewtwo); then the start of a name; then the start of a later word of it (mime). */
  private namesMeantBy(words: readonly string[], names: readonly string[]): string[] {
    if (words.some((word) => plain(word) === '' || isDecorated(word))) return [];
    const spaced = (text: string): string => plainWords(text).join(' ');
    const typed = words.join(' ');
    const tests = [
      (name: string) => plain(name) === plain(typed),
      (name: string) => spaced(name).startsWith(spaced(typed)) || plain(name).startsWith(spaced(typed)),
      (name: string) => spaced(name).includes(` ${spaced(typed)}`),
    ];
    const matches = tests.map((test) => [...new Set(names.filter(test))]);
    return matches.find((found) => found.length > 0) ?? [];
  }
}

/** Punctuation is forgiven, but not around a number: `=2`, `2=` or `²` may be a slip for `+2`, and is not `2`. */
function isDecorated(word: string): boolean {
  return /\p{N}/u.test(word) && /[^\p{L}\p{M}\d+]/u.test(word);
}
