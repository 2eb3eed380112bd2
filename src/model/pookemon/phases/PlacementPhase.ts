import type { AttackPhase } from './AttackPhase.js';
import { FieldFillingPhase } from './FieldFillingPhase.js';
import { PhaseName } from './PhaseName.js';

/**
 * @pattern State ConcreteState
 * Every empty slot must be filled while the hand lasts, and nothing else is accepted until then.
 */
export class PlacementPhase extends FieldFillingPhase {
  public readonly name = PhaseName.Placement;

  /** @guard Attack plus rien à placer */
  public advance(): PlacementPhase | AttackPhase {
    return this.board.active.mustPlace() ? this : this.phases.attack;
  }
}
