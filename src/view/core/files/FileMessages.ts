import type { Localised } from '../Language.js';
import { english } from './FileMessages.en.js';
import { french } from './FileMessages.fr.js';

export type FileKind = 'save' | 'scenario' | 'settings';

/** Where in a file a fault is. `path` is empty for the file as a whole. */
export type Place = Readonly<{ line: number; column: number; path: string }>;

/** What can be wrong with a file. A `received` value is already fit to print. */
export interface FileMessages {
  /** By the system's error code. */
  readonly systemErrors: Readonly<Record<string, string>>;
  readonly syntaxErrors: Readonly<
    Record<'comma' | 'colon' | 'key' | 'value' | 'closing' | 'text' | 'end', string>
  >;
  readonly types: Readonly<
    Record<'object' | 'list' | 'text' | 'flag' | 'listOrCount' | 'nameOrObject', string>
  >;
  readonly empty: string;
  readonly notJson: string;
  readonly cutShort: string;
  readonly noUnfinishedGame: string;
  readonly noGame: string;
  readonly holdsUnfinishedGame: string;
  readonly nameTaken: string;
  readonly notAFile: string;
  readonly stuckGenerator: string;

  fault(file: string, cause: string, place?: Place): string;
  tooLarge(mebibytes: number): string;
  tooDeep(depth: number): string;
  repeatedKey(key: string): string;
  unknownKey(key: string, nearest: string | null, known: readonly string[]): string;
  missingKey(key: string): string;
  wrongType(expected: string, received: string): string;
  integer(min: number, max: number, step: number): string;
  unknownName(received: string, nearest: string | null, known: readonly string[]): string;
  listSize(size: number, min: number, max: number): string;
  otherKind(expected: FileKind, found: FileKind | null): string;
  newerVersion(version: number, known: number): string;
  otherGame(found: string, expected: string): string;
  notOverwritten(fault: string): string;
  playerNotLoaded(player: string): string;
  gameNotLoaded(game: string, nearest: string | null): string;
}

export const FILE_MESSAGES: Localised<FileMessages> = { fr: french, en: english };
