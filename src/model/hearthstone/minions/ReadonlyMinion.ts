import type { MinionName } from '../names.js';
import type { Readiness } from './Readiness.js';
import type { Effect } from '../traits/Traits.js';

/** A minion as the view gets it: it can ask anything, and change nothing. */
export interface ReadonlyMinion {
  readonly name: MinionName;

  /** With its blessings and the auras of its side. */
  readonly attack: number;
  readonly health: number;
  readonly maxHealth: number;

  /** The attack that it lends to its allies. */
  readonly aura: number;
  readonly effects: readonly Effect[];
  readonly readiness: Readiness;

  canAttack(): boolean;
  mustBeAttackedFirst(): boolean;
}
