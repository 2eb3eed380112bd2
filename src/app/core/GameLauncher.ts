import type { ContainerModule, ServiceIdentifier } from 'inversify';
import type { GameStrategy } from '../../model/core/GameStrategy.js';
import type { GameTypes } from '../../model/core/GameTypes.js';
import type { GameProfile } from '../../storage/core/GameProfile.js';

/** An option of one game. `--deck-size` sets the setting `deckSize`; a flag sets its own to true. */
export type GameOption = Readonly<{
  name: string;
  kind: 'integer' | 'list' | 'text' | 'file' | 'flag';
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
  /** The members of the read-only interfaces that its view leads to: a user's strategy is shown no others. */
  viewMembers?: string;
}>;

/** A line of the catalogue: what the command line must know of a game before loading it. */
export interface GameLauncher extends GameProfile {
  /** It runs on a clock, and not turn by turn. */
  readonly isRealTime?: boolean;
  readonly players: Readonly<Record<Purpose, readonly string[]>>;
  readonly options: readonly GameOption[];
  readonly defaultSettings: (purpose: Purpose) => object;
  /** The measure that says how long a game was. */
  readonly lengthMeasure: string;

  load(): Promise<GameParts>;
}

export type Purpose = 'play' | 'simulate';

/** The launchers of all games. The first is the default game. */
export const CATALOGUE: ServiceIdentifier<readonly GameLauncher[]> = Symbol.for('Catalogue');

/** That of the game that a container holds. */
export const LAUNCHER: ServiceIdentifier<GameLauncher> = Symbol.for('GameLauncher');
