import type { CardFace } from '../../CardFace.js';
import type { Side } from '../../Side.js';

export function pokemonsOn(field: Side['field']): CardFace[] {
  return field.filter((pokemon) => pokemon !== null);
}

/** What a Pokémon deals with one attack, on average over those that face it. */
export function threatOf(pokemon: CardFace, facing: readonly CardFace[]): number {
  if (facing.length === 0) return pokemon.attack;
  return facing.reduce((total, target) => total + pokemon.damageAgainst(target), 0) / facing.length;
}
