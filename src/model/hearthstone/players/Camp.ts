import type { ReadonlyMinion } from '../minions/ReadonlyMinion.js';
import type { HeroName } from '../names.js';
import type { Status } from './Status.js';

/** What everyone may see of one player. */
export interface Camp {
  readonly status: Status;

  /** `null` until it is chosen. */
  readonly hero: HeroName | null;
  readonly health: number;
  readonly armour: number;
  readonly mana: number;
  readonly maxMana: number;
  readonly hasUsedPower: boolean;
  readonly handSize: number;
  readonly field: readonly ReadonlyMinion[];
}
