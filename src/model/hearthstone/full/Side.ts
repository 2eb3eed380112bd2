import type { Camp } from '../players/Camp.js';

/** What everyone may see of one player. */
export interface Side extends Camp {
  readonly isFieldFull: boolean;
}
