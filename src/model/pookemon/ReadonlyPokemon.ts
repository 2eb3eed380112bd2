import type { Affinity, Matchup } from './Affinity.js';
import type { BorneEffect } from './powers/effects/catalogue.js';
import type { Traits } from './powers/effects/Traits.js';
import type { HeldPower } from './powers/HeldPower.js';

/** A Pokémon as views and strategies get it: they can ask anything, and change nothing. */
export interface ReadonlyPokemon {
  readonly name: string;
  readonly affinity: Affinity;
  readonly attack: number;
  readonly maxHealth: number;
  readonly health: number;
  readonly power: HeldPower | null;
  readonly effects: readonly BorneEffect[];

  /** What those effects add up to. */
  readonly traits: Traits;

  canAttack(): boolean;

  /** False if an effect shields the target from this attacker. */
  canReach(target: ReadonlyPokemon): boolean;
  matchupAgainst(target: ReadonlyPokemon): Matchup;

  /** What an attack would deal now. */
  damageAgainst(target: ReadonlyPokemon): number;
}
