import { expect, test } from '@jest/globals';
import { Element } from '../../../src/model/pookemon/cards/Element.js';
import { PokemonText } from '../../../src/view/pookemon/PokemonText.js';
import { card } from '../../model/pookemon/cards/card.js';

test('a Pokémon is written with its name, element, health and attack', () => {
  const pokemon = card('Mew', { element: Element.FIRE, maxHealth: 150, health: 90, attack: 30 });
  expect(new PokemonText().describe(pokemon)).toBe('Mew         Feu     90/150 PV  attaque 30');
});

test('every element has its French name, which starts with a capital', () => {
  expect(new PokemonText().cycle()).toMatch(/^(\p{Lu}\p{Ll}+)( > \p{Lu}\p{Ll}+)+ > \1$/u);
});
