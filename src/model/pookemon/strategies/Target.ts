import type { Matchup } from '../cards/Element.js';

/** An enemy that the chosen attacker may attack, as a strategy is offered it. */
export interface Target {
  readonly slot: number;
  readonly health: number;
  /** That of the attacker against it. */
  readonly matchup: Matchup;
}
