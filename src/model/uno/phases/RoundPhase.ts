import type { Player } from '../players/Player.js';
import type { Board } from '../table/Board.js';
import { BoardViewpoint } from '../table/BoardViewpoint.js';
import type { Viewpoint } from '../Viewpoint.js';
import type { Phases } from './Phases.js';

/**
 * Every method returns the phase that follows, which may be this one.
 *
 * @pattern State State
 * Each moment of a round says who must act, what they are asked, and which moment comes next.
 */
export abstract class RoundPhase {
  public constructor(
    protected readonly board: Board,
    protected readonly phases: Phases,
  ) {}

  /** A move out of turn is nothing more than a phase that names another player here. */
  public get actor(): Player {
    return this.board.active;
  }

  /** Does all that needs no decision. A phase that needs an answer returns itself. */
  public abstract advance(): RoundPhase;

  /** Asks the actor this phase's question, and plays the answer. By default there is none. */
  public ask(): Promise<RoundPhase> {
    return Promise.resolve(this);
  }

  /** All that the actor may see. */
  protected viewpoint(): Viewpoint {
    return new BoardViewpoint(this.board, this.actor.seat);
  }
}
