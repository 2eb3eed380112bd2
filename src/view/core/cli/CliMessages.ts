import type { Localised } from '../Language.js';
import { english } from './CliMessages.en.js';
import { french } from './CliMessages.fr.js';

/** What a word of the command line should have been. */
export type WordKind = 'command' | 'option' | 'game' | 'variant' | 'player' | 'scenario' | 'value';

/** The help of the program, and its answers to a wrong call. */
export interface CliMessages {
  readonly introduction: string;
  readonly commandsTitle: string;
  readonly optionsTitle: string;
  readonly moreHelp: string;
  readonly help: string;

  /** Messages name the command `pookemon`, which a clone does not have. */
  readonly throughNpm: string;
  readonly lang: string;
  readonly version: string;
  readonly humanCannotSimulate: string;

  games(names: readonly string[]): string;

  /** `nearest` is the valid word that was most likely meant, if one is close. */
  unknown(kind: WordKind, word: string, nearest: string | null, valid: readonly string[]): string;
  extraWord(word: string): string;
  missingValue(option: string): string;
  unwantedValue(option: string): string;
  notAnInteger(option: string, value: string, min: number, max: number): string;
  badOption(option: string, cause: string): string;
  optionOfOtherGame(option: string, game: string): string;
  conflictingRules(first: string, second: string): string;
  impliedRule(implied: string, chosen: string): string;
  seatCount(given: number, min: number, max: number): string;
}

export const CLI_MESSAGES: Localised<CliMessages> = { fr: french, en: english };
