import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../model/core/GameTypes.js';
import type { Setup } from '../../model/core/Setup.js';

/** What a game's files are checked against, beside its own format. */
export interface GameProfile {
  readonly name: string;
  readonly seats: Readonly<{ min: number; max: number }>;
  /** The names that `--rules` accepts, those in force without it, and the pairs that it refuses. */
  readonly variants: readonly string[];
  readonly defaultRules: readonly string[];
  readonly conflicts: readonly (readonly [string, string])[];

  /** The variants that these settings, or this scenario, cannot be played without. */
  impliedRules?(setup: Setup<GameTypes>): readonly string[];
}

export const GAME_PROFILE: ServiceIdentifier<GameProfile> = Symbol.for('GameProfile');
