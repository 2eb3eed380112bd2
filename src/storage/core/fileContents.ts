import type { GameTypes } from '../../model/core/GameTypes.js';
import type { MatchRecord } from '../../model/core/MatchRecord.js';
import type { Localised } from '../../view/core/Language.js';

/** The version of all three formats. A file of a later one is refused; docs/files.md says how to raise it. */
export const FORMAT_VERSION = 1;

/** The value of `format`, by which a save is known. */
export const SAVE_MARK = 'pookemon-save';

/** What stays the same in a save from move to move. */
export type SaveHeader = Readonly<{
  game: string;
  seed: number;
  rules: readonly string[];
  settings: object;
  players: readonly string[];
}>;

export type SaveContent = SaveHeader &
  MatchRecord<GameTypes> &
  Readonly<{
    finished: boolean;

    /** Kept by `sauver`: resuming it leaves it as it is. */
    copy: boolean;
  }>;

export type ScenarioContent = Readonly<{
  description?: string | Localised<string>;
  seed?: number;
  rules?: readonly string[];
  settings?: object;
  position: GameTypes['scenario'];
}>;

export type SettingsContent = Readonly<{ rules?: readonly string[]; settings: object }>;
