import type { ServiceIdentifier } from 'inversify';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import type { SaveReport } from './SaveReport.js';

/** Who plays, and under which rules. `players` has a name for each seat. */
export type MatchHeading = Readonly<{
  seed: number;
  rules: readonly string[];
  players: readonly string[];
  isResumed: boolean;
  /** The options that `resume` and `replay` will need, since a save loads no code. */
  reopening: Readonly<{ resume: string; replay: string }>;
}>;

/**
 * @pattern MVC View
 * All that the controller of a match knows of the screen.
 */
export interface PlayView<G extends GameTypes> {
  /** Starts watching a game, before it starts. */
  open(game: ReadonlyGame<G>, heading: MatchHeading): void;

  /** Shows a turn of a game that has no human in it. False if the spectator has left. */
  showToSpectator(game: ReadonlyGame<G>): Promise<boolean>;

  warnAboutSave(report: SaveReport): void;
  showEnding(game: ReadonlyGame<G>, result: GameResult, save: SaveReport): void;
  showLeaving(save: SaveReport): void;
}

export const PLAY_VIEW: ServiceIdentifier<PlayView<GameTypes>> = Symbol.for('PlayView');
