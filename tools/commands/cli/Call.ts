import { nearest, spelledName } from '../../../src/controller/core/words/spelling.js';
import type { CliMessages, WordKind } from './CliMessages.js';
import { type UserError, wrongCall } from '../../../src/storage/core/UserError.js';

/** What was typed after a command's name. Each way of reading an option refuses a bad value by name. */
export class Call {
  public constructor(
    public readonly operand: string | undefined,
    /** The values given to each option, in order. A flag has none. */
    private readonly values: ReadonlyMap<string, readonly string[]>,
    public readonly messages: CliMessages,
    /** All of them, for a command that takes several. */
    public readonly operands: readonly string[] = [],
  ) {}

  public has(option: string): boolean {
    return this.values.has(option);
  }

  /** The last one wins. */
  public text(option: string): string | undefined {
    return this.values.get(option)?.at(-1);
  }

  /** `--rules a,b` and `--rules a --rules b` are the same. */
  public list(option: string): string[] | undefined {
    const items = this.values.get(option)?.flatMap((value) => value.split(','));
    return items?.map((item) => item.trim()).filter((item) => item !== '');
  }

  public integer(option: string, min: number, max: number): number | undefined {
    const text = this.text(option);
    if (text === undefined) return undefined;
    const number = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (number >= min && number <= max) return number;
    throw wrongCall(this.messages.notAnInteger(option, text, min, max));
  }

  /** The valid word that a typed one spells, whatever its case and accents. */
  public oneOf<Word extends string>(kind: WordKind, typed: string, valid: readonly Word[]): Word {
    const word = spelledName(typed, valid);
    if (word === undefined) throw this.unknown(kind, typed, valid);
    return word;
  }

  public unknown(kind: WordKind, typed: string, valid: readonly string[]): UserError {
    return wrongCall(this.messages.unknown(kind, typed, nearest(typed, valid), valid));
  }
}
