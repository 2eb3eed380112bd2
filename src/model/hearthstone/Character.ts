import type { MinionName } from './names.js';

/** A hero or a minion: whatever can be hurt. */
export interface Character {
  readonly name: MinionName | 'hero';
  readonly health: number;

  takeDamage(damage: number): void;
}
