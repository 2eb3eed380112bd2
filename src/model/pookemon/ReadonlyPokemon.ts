import type { Affinity, Matchup } from './Affinity.js';

/** A Pokémon as views and strategies get it: they can ask anything, and change nothing. */
export interface ReadonlyPokemon {
  readonly name: string;
  readonly affinity: Affinity;
  readonly attack: number;
  readonly maxHealth: number;
  readonly health: number;

  canAttack(): boolean;
  matchupAgainst(target: ReadonlyPokemon): Matchup;

  /** What an attack would deal now. */
  damageAgainst(target: ReadonlyPokemon): number;
}
