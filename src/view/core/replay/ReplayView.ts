import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import type { Parting } from '../../../model/core/Replay.js';
import type { InfoPage } from '../prompt/InfoPage.js';

/** All that the controller of a replay knows of the screen. */
export interface ReplayView<G extends GameTypes> {
  /** False in a pipe, where a replay runs straight through. */
  readonly isStepByStep: boolean;

  /** Starts watching a game, with an empty journal. A replay that goes back watches a new game. */
  open(game: ReadonlyGame<G>, players: readonly string[]): void;

  /** Drops the news so far: those of moves that were skipped. */
  skipNews(): void;
  show(game: ReadonlyGame<G>): void;

  /** The line typed, or `null` at the end of input and after Ctrl-C. */
  ask(movesPlayed: number, moveCount: number): Promise<string | null>;
  showHelp(pages: readonly InfoPage<G>[]): void;
  showInfo(page: InfoPage<G>, game: ReadonlyGame<G>): void;
  showUnknownCommand(): void;

  /** Says how the saved game stands after its last move. */
  showEnd(game: ReadonlyGame<G>, parting: Parting | null, resumeWith: string): void;
}

export const REPLAY_VIEW: ServiceIdentifier<ReplayView<GameTypes>> = Symbol.for('ReplayView');
