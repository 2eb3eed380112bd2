import { expect, test } from '@jest/globals';
import { Pokemon } from '../../../../src/model/pookemon/cards/Pokemon.js';
import { card, STRONG, WEAK } from './card.js';

test('the damage is the attack, plus or minus the bonus of the element', () => {
  const strong = card('Mew', { attack: 30 });
  const weak = card('Abo', { attack: 30, element: WEAK });
  expect(strong.damageAgainst(weak)).toBe(40);
  expect(strong.damageAgainst(strong)).toBe(30);
  expect(weak.damageAgainst(strong)).toBe(20);
});

test('an attack can deal 0, and never less', () => {
  expect(card('Abo', { attack: 5, element: WEAK }).damageAgainst(card('Mew'))).toBe(0);
});

test('a strike hurts the target, who does not strike back', () => {
  const attacker = card('Mew');
  const target = card('Abo');
  attacker.strike(target, 20);
  expect(attacker.health).toBe(200);
  expect(target.health).toBe(180);
});

test('a Pokémon counts its attacks until it rests', () => {
  const attacker = card('Mew');
  attacker.strike(card('Abo'), 20);
  expect(attacker.attacksMade).toBe(1);
  attacker.rest();
  expect(attacker.attacksMade).toBe(0);
});

test('health stays between 0 and full', () => {
  const pokemon = new Pokemon('Mew', STRONG, 100, 20);
  pokemon.changeHealth(-130);
  expect(pokemon.health).toBe(0);
  pokemon.changeHealth(130);
  expect(pokemon.health).toBe(100);
});

test('a Pokémon is knocked out at 0 health, and not before', () => {
  expect(card('Mew', { health: 1 }).isKnockedOut()).toBe(false);
  expect(card('Abo', { health: 0 }).isKnockedOut()).toBe(true);
});

test('a strike hurts no further than 0 health, which knocks the target out', () => {
  const target = card('Abo', { health: 10 });
  card('Mew').strike(target, 30);
  expect(target.health).toBe(0);
  expect(target.isKnockedOut()).toBe(true);
});
