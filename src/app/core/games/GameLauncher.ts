import type { ContainerModule, ServiceIdentifier } from 'inversify';
import type { StepOutline } from '../../../coursework/steps/StepOutline.js';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Setup } from '../../../model/core/Setup.js';
import type { GameGuide } from '../../../view/core/guide/GameGuide.js';
import type { CompiledScript } from '../scripts/CompiledScript.js';

/** An option of one game. `--deck-size` sets the setting `deckSize`; a flag sets its own to true. */
export type GameOption = Readonly<{
  name: string;
  kind: 'integer' | 'number' | 'list' | 'text' | 'file' | 'flag';
}>;

/** The classes of a game, which are loaded only when it is played. */
export type GameParts = Readonly<{
  module: ContainerModule;

  /** Added by `--explain`: it wraps the game's own factories in decorators that report to the tracer. */
  tracingModule?: ContainerModule;
  strategies: Readonly<Record<string, ServiceIdentifier<GameStrategy<GameTypes>>>>;

  /** The strategy whose move an empty line plays. */
  suggester: string;

  /** The strategy that gives hints. */
  adviser: string;
}>;

/** A line of the catalogue: what the command line must know of a game before loading it. */
export interface GameLauncher {
  readonly name: string;

  /** The code of a game that the user named by its path. */
  readonly source?: CompiledScript;
  readonly seats: Readonly<{ min: number; max: number }>;
  readonly players: Readonly<Record<Purpose, readonly string[]>>;

  /** The names that `--rules` accepts, those in force without it, and the pairs that it refuses. */
  readonly variants: readonly string[];
  readonly defaultRules: readonly string[];
  readonly conflicts: readonly (readonly [string, string])[];

  readonly options: readonly GameOption[];
  readonly defaultSettings: (purpose: Purpose) => object;

  /** The measure that says how long a game was. */
  readonly lengthMeasure: string;

  /** The assignment as programs of growing size, for `pookemon step`. */
  readonly steps?: readonly StepOutline[];
  /** The stages that the course marks, each with its entry file, from `src/`. They get diagrams of their own. */
  readonly editions?: readonly Readonly<{ name: string; entry: string }>[];

  /** The variants that these settings, or this scenario, cannot be played without. */
  impliedRules?(setup: Setup<GameTypes>): readonly string[];

  load(): Promise<GameParts>;
  loadGuide(): Promise<GameGuide>;
}

export type Purpose = 'play' | 'simulate';

/** The launchers of all games. The first is the default game. */
export const CATALOGUE: ServiceIdentifier<readonly GameLauncher[]> = Symbol.for('Catalogue');
