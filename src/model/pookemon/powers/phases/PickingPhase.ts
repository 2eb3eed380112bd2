import { PhaseName } from '../../phases/PhaseName.js';
import { TurnPhase } from '../../phases/TurnPhase.js';
import type { Board } from '../../table/Board.js';
import type { PowerUse } from '../PowerUse.js';
import type { PowerStrategy } from '../strategies/PowerStrategy.js';
import type { PoweredPhases } from './PoweredPhases.js';
import type { PowersPhase } from './PowersPhase.js';

/**
 * @pattern State ConcreteState
 * A power gets its picks one at a time, and nothing else is accepted until it has them all.
 */
export class PickingPhase extends TurnPhase {
  /** To Phase 1, which has no name for it, it is a moment of the attacks. */
  public readonly name = PhaseName.Attack;

  public constructor(
    board: Board,
    protected override readonly phases: PoweredPhases,
    private readonly strategy: PowerStrategy,
    /** @composition */
    public readonly use: PowerUse,
  ) {
    super(board, phases);
  }

  /** @guard Powers tous les choix sont faits */
  public advance(): this | PowersPhase {
    if (this.use.question !== null) return this;
    this.use.apply();
    return this.phases.powers;
  }

  public pick(candidate: number): this {
    this.use.pick(candidate);
    return this;
  }

  public stopPicking(): this {
    this.use.stop();
    return this;
  }

  /** Nothing has happened yet, so there is nothing to undo. */
  public cancelPower(): PowersPhase {
    return this.phases.powers;
  }

  public override playWith(): TurnPhase {
    const options = this.use.candidates().map((candidate, position) => ({
      position,
      pokemon: candidate.pokemon,
      helps: this.use.power.helps(candidate, this.use),
    }));
    const chosen = this.strategy.choosePick(options, this.use.canStop());
    return chosen === null ? this.stopPicking() : this.pick(chosen.position);
  }
}
