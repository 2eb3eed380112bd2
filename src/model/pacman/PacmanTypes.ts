import type { GameTypes } from '../core/GameTypes.js';
import type { Random } from '../core/Random.js';
import type { RealTimeGame } from '../core/realtime/RealTimeGame.js';
import type { SeatView } from '../core/SeatView.js';
import type { BoardEvent } from './BoardEvent.js';
import type { BoardState } from './BoardState.js';
import type { Move, Refusal } from './Move.js';
import type { PacmanSettings } from './PacmanSettings.js';
import type { ReadonlyBoard } from './ReadonlyBoard.js';
import type { Scenario, Snapshot } from './Snapshot.js';

/** The read-only face of a game. Nothing is secret but where frightened ghosts will turn. */
export interface PacmanSeatView extends SeatView {
  readonly state: BoardState;
  readonly board: ReadonlyBoard;

  /** A playable copy of the game, in which frightened ghosts follow this chance instead of their own. */
  imagine(random: Random): RealTimeGame<PacmanTypes>;
}

export type Reason = Readonly<{ kind: 'only-move' | 'at-random' | 'eat' | 'hunt' | 'flee' }>;

export interface PacmanTypes extends GameTypes {
  readonly move: Move;
  readonly refusal: Refusal;
  readonly reason: Reason;
  readonly event: BoardEvent;
  readonly view: PacmanSeatView;
  readonly settings: PacmanSettings;
  readonly snapshot: Snapshot;
  readonly scenario: Scenario;
}
