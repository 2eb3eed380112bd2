import { partsOf } from '../../code/splitTop.js';

/** A variable has no parameters, not even none. */
export type Macro = Readonly<{ parameters: readonly string[] | null; body: readonly string[] }>;

export const LONGEST_LINE = 4000;

const WORD = /\$?[\p{L}_][\p{L}\d_]*/gu;
const CALL = /(\$?[\p{L}_][\p{L}\d_]*)(?:\(((?:[^()]|\([^()]*\))*)\))?/gu;

/** The variables, macros and procedures that a diagram has defined so far. */
export class Macros {
  private readonly byName = new Map<string, Macro>();

  public has(name: string): boolean {
    return this.byName.has(name);
  }

  public define(name: string, macro: Macro): void {
    this.byName.set(name, macro);
  }

  public forget(name: string): void {
    this.byName.delete(name);
  }

  /** The lines that a line stands for, once each name in it is replaced. */
  public expand(text: string): string[] {
    if (this.byName.size === 0) return [text];
    let room = LONGEST_LINE;
    const replaced = text.replace(CALL, (written: string, name: string, given: string | undefined) => {
      const replacement = room < 0 ? written : this.replacementOf(name, given);
      room -= replacement.length;
      return replacement;
    });
    return replaced.split('\n').map((line) => line.trim());
  }

  private replacementOf(name: string, given: string | undefined): string {
    const macro = this.byName.get(name);
    if (!macro?.parameters || given === undefined) {
      const rest = given === undefined ? '' : `(${given.replace(WORD, (word) => this.valueOf(word))})`;
      return this.valueOf(name) + rest;
    }
    const values = partsOf(given, ',');
    const byParameter = new Map(
      macro.parameters.map((parameter, at) => {
        const [word = '', fallback = ''] = partsOf(parameter, '=');
        return [word, unquoted(values[at] ?? fallback)];
      }),
    );
    const body = macro.body.join('\n');
    return body.replace(WORD, (word) => byParameter.get(word) ?? word).replace(/(?<=\w)##(?=\w)/g, '');
  }

  private valueOf(word: string): string {
    const macro = this.byName.get(word);
    return macro?.parameters === null ? macro.body.join('\n') : word;
  }
}

export function unquoted(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, '$2');
}
