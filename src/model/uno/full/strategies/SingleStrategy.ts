import type { Tactic } from '../Reason.js';
import { AdaptiveStrategy } from './AdaptiveStrategy.js';
import { NamingTactician } from './NamingTactician.js';

/** A computer that keeps one of the assignment's four strategies for the whole game. */
export class SingleStrategy extends AdaptiveStrategy {
  protected override readonly tactician: NamingTactician;

  public constructor(tactic: Tactic) {
    super();
    this.tactician = new NamingTactician(tactic);
  }
}
