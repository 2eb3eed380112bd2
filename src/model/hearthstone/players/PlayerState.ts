import type { Hero } from '../heroes/Hero.js';
import { IllegalMove } from '../IllegalMove.js';
import type { CardName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import type { Aim, Target } from '../Target.js';
import type { Board } from './Board.js';
import type { PlayerStates } from './PlayerStates.js';
import type { Status } from './Status.js';

/**
 * Every method returns the state that follows, which may be this one. Every request is refused by default:
 * a state overrides those that it accepts.
 *
 * @pattern State State
 * A player chooses, waits or plays, and what they may do depends on it: each situation is a class.
 */
export abstract class PlayerState {
  public abstract readonly status: Status;

  /** Its answer to the requests that it does not accept. */
  protected readonly refusal: Refusal = { kind: 'no-move-expected' };

  public constructor(protected readonly states: PlayerStates) {}

  public chooseHero(_board: Board, _hero: Hero): PlayerState {
    throw new IllegalMove(this.refusal);
  }

  public startTurn(_board: Board): PlayerState {
    throw new IllegalMove(this.refusal);
  }

  public playCard(_board: Board, _card: CardName, _aim: Aim): PlayerState {
    throw new IllegalMove(this.refusal);
  }

  public usePower(_board: Board, _aim: Aim): PlayerState {
    throw new IllegalMove(this.refusal);
  }

  public attack(_board: Board, _attackerSlot: number, _target: Target): PlayerState {
    throw new IllegalMove(this.refusal);
  }

  public endTurn(_board: Board): PlayerState {
    throw new IllegalMove(this.refusal);
  }

  public finish(): PlayerState {
    throw new IllegalMove(this.refusal);
  }
}
