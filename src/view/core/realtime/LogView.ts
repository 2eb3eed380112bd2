import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';

export type TimedGame<G extends GameTypes> = ReadonlyGame<G> &
  Readonly<{ ticks: number; ticksPerSecond: number }>;

/** All that the controller knows of the log. */
export interface LogView<G extends GameTypes> {
  /** Whether somebody reads the lines as they come. */
  readonly isLive: boolean;
  open(game: TimedGame<G>): void;
  /** False after Ctrl-C. */
  wait(milliseconds: number): Promise<boolean>;
}

export const LOG_VIEW: ServiceIdentifier<LogView<GameTypes>> = Symbol.for('LogView');
