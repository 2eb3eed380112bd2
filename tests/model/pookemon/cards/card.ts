import { Element } from '../../../../src/model/pookemon/cards/Element.js';
import { Pokemon } from '../../../../src/model/pookemon/cards/Pokemon.js';
import type { ReadonlyPokemon } from '../../../../src/model/pookemon/cards/ReadonlyPokemon.js';

type Wishes = Partial<{ element: Element; maxHealth: number; attack: number; health: number }>;

/** The first beats the second, whatever the cycle is. */
export const STRONG = Element.CYCLE[0] as Element;
export const WEAK = Element.CYCLE[1] as Element;

/** Unless a test says otherwise: 200 health, an attack of 20, and one same element, so that no one has the advantage. */
export function card(
  name: string,
  { element = STRONG, maxHealth = 200, attack = 20, health = maxHealth }: Wishes = {},
) {
  const pokemon = new Pokemon(name, element, maxHealth, attack);
  pokemon.changeHealth(health - maxHealth);
  return pokemon;
}

/** `cards('A', 2)` are A1 and A2. */
export function cards(prefix: string, count: number) {
  return Array.from({ length: count }, (_, index) => card(`${prefix}${index + 1}`));
}

export function names(pokemons: readonly (ReadonlyPokemon | null)[]) {
  return pokemons.flatMap((pokemon) => pokemon?.name ?? []);
}
