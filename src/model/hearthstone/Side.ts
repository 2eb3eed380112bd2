import type { ReadonlyMinion } from './minions/ReadonlyMinion.js';
import type { PlayerSnapshot } from './Snapshot.js';

/** What everyone may see of one player. */
export interface Side extends Omit<PlayerSnapshot, 'hand' | 'field'> {
  readonly handSize: number;
  readonly field: readonly ReadonlyMinion[];
  readonly isFieldFull: boolean;
}
