import type { PlayerStrategy } from '../strategies/PlayerStrategy.js';
import type { Board } from '../table/Board.js';
import { IllegalMove } from './IllegalMove.js';
import type { PhaseName } from './PhaseName.js';
import type { Phases } from './Phases.js';
import { Refusal } from './Refusal.js';

/**
 * Every method returns the phase that follows, which may be this one. Every request is refused by default:
 * a phase overrides those that it accepts.
 *
 * @pattern State State
 * What a player may do depends on the phase, so each phase is a class.
 */
export abstract class TurnPhase {
  public abstract readonly name: PhaseName;
  /** Its answer to the requests that it does not accept. */
  protected readonly refusal: Refusal = Refusal.NoMoveExpected;

  public constructor(
    protected readonly board: Board,
    protected readonly phases: Phases,
  ) {}

  /** Does all that needs no decision. A phase that waits for a move returns itself. */
  public abstract advance(): TurnPhase;

  public place(_card: number): TurnPhase {
    throw new IllegalMove(this.refusal);
  }

  public attack(_attackerSlot: number, _targetSlot: number): TurnPhase {
    throw new IllegalMove(this.refusal);
  }

  public endTurn(): TurnPhase {
    throw new IllegalMove(this.refusal);
  }

  /** Asks the strategy this phase's question, and plays its answer. */
  public playWith(_strategy: PlayerStrategy): TurnPhase {
    throw new IllegalMove(this.refusal);
  }
}
