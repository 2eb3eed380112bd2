import { expect, test } from '@jest/globals';
import { Chance } from '../../../../src/model/core/Chance.js';
import { Element } from '../../../../src/model/pookemon/cards/Element.js';
import { POKEMON_NAMES } from '../../../../src/model/pookemon/cards/names.js';
import { RandomPokemonFactory } from '../../../../src/model/pookemon/cards/RandomPokemonFactory.js';
import { names } from './card.js';

const create = (count: number, seed = 1) => new RandomPokemonFactory(Chance.fromSeed(seed)).create(count);
const many = () => [1, 2, 3].flatMap((seed) => create(100, seed));

test('health goes from 100 to 200 by tens, and starts full', () => {
  const pokemons = many();
  expect(new Set(pokemons.map((pokemon) => pokemon.maxHealth))).toEqual(
    new Set([100, 110, 120, 130, 140, 150, 160, 170, 180, 190, 200]),
  );
  expect(pokemons.every((pokemon) => pokemon.health === pokemon.maxHealth)).toBe(true);
});

test('attack goes from 10 to 40 by tens', () => {
  expect(new Set(many().map((pokemon) => pokemon.attack))).toEqual(new Set([10, 20, 30, 40]));
});

test('every element is drawn', () => {
  expect(new Set(many().map((pokemon) => pokemon.element))).toEqual(new Set(Element.CYCLE));
});

test('no two Pokémon of a game share a name', () => {
  expect(new Set(names(create(151)))).toEqual(new Set(POKEMON_NAMES));
  expect(new Set(POKEMON_NAMES).size).toBe(151);
});

test('the names are drawn at random', () => {
  expect(names(create(5, 1))).not.toEqual(names(create(5, 2)));
});

test('attack goes to 40 as often as to any other value', () => {
  const attacks = Array.from({ length: 10 }, (_, seed) => create(100, seed)).flat();
  for (const value of [10, 20, 30, 40])
    expect(attacks.filter(({ attack }) => attack === value).length).toBeGreaterThan(190);
});

test('the names are drawn at random, yet the same seed gives the same Pokémon', () => {
  expect(create(5, 1)).toEqual(create(5, 1));
  expect(create(5)).toHaveLength(5);
});
