import type { Localised } from '../Language.js';
import { english } from './OwnGameMessages.en.js';
import { french } from './OwnGameMessages.fr.js';

export const GAME_KEYS = [
  'name',
  'seats',
  'variants',
  'settings',
  'strategies',
  'reader',
  'create',
  'view',
  'format',
] as const;

export type GameKey = (typeof GAME_KEYS)[number];

/** What can be wrong with a game that is named by its path. */
export interface OwnGameMessages {
  readonly noIndex: string;
  readonly noGame: string;
  readonly unseededChance: string;

  /** What each key of a game must hold. */
  readonly keys: Readonly<Record<GameKey, string>>;
  wrongKey(key: GameKey, expected: string): string;
  nameTaken(name: string): string;

  /** `place` is a file and a line, and `seed` that of a simulation's game. */
  failed(path: string, place: string | null, seed: number | null): string;
}

export const OWN_GAME_MESSAGES: Localised<OwnGameMessages> = { fr: french, en: english };
