import { describe, expect, test } from '@jest/globals';
import { Random } from '../../../../src/model/core/Random.js';
import { POKEMON_NAMES } from '../../../../src/model/pookemon/cards/names.js';
import { cardSnapshot } from '../../../../src/model/pookemon/full/cardSnapshots.js';
import { DraftFactory } from '../../../../src/model/pookemon/full/DraftFactory.js';
import { type PokemonDraft, unknownCards } from '../../../../src/model/pookemon/full/Scenario.js';
import { newGame } from './scene.js';

const make = (drafts: PokemonDraft[], seed: number) =>
  new DraftFactory(Random.fromSeed(seed)).complete(drafts, []).map(cardSnapshot);

describe('a random Pokémon', () => {
  const many = Array.from({ length: 40 }, (_, seed) => make(unknownCards(110), seed)).flat();

  function expectUniform<Value>(drawn: Value[], values: Value[]) {
    expect(new Set(drawn)).toEqual(new Set(values));
    const expected = drawn.length / values.length;
    for (const value of values) {
      expect(Math.abs(drawn.filter((each) => each === value).length - expected)).toBeLessThan(
        4 * Math.sqrt(expected),
      );
    }
  }

  test('has a health of 100 to 200 by tens, 200 included', () => {
    expectUniform(
      many.map(({ maxHealth }) => maxHealth),
      [100, 110, 120, 130, 140, 150, 160, 170, 180, 190, 200],
    );
  });

  test('has an attack of 10 to 40 by tens, 40 included', () => {
    expectUniform(
      many.map(({ attack }) => attack),
      [10, 20, 30, 40],
    );
  });

  test('has one of the four elements, whatever its name', () => {
    expectUniform<string>(
      many.map(({ affinity }) => affinity),
      ['earth', 'water', 'fire', 'air'],
    );
    expect(
      new Set(many.filter(({ name }) => name === 'Dracaufeu').map(({ affinity }) => affinity)).size,
    ).toBe(4);
  });

  test('has any of the 151 names, and starts at full health', () => {
    expect(POKEMON_NAMES).toHaveLength(151);
    expectUniform(
      many.map(({ name }) => name),
      [...new Set(POKEMON_NAMES)],
    );
    expect(many.filter(({ health, maxHealth }) => health !== maxHealth)).toEqual([]);
  });
});

test('no two Pokémon of a game share a name, across both decks', () => {
  const { players } = newGame(1, { deckSize: 75 }).game.snapshot();
  const names = players.flatMap(({ hand, deck }) => [...hand, ...deck].map(({ name }) => name));
  expect(names.toSorted()).toEqual(POKEMON_NAMES.toSorted());
});

test('what a draft wishes is kept, and its name is given to no other', () => {
  const pokemons = make([...unknownCards(150), { name: 'Mew', attack: 10, health: 195 }], 1);
  expect(pokemons.at(-1)).toMatchObject({ name: 'Mew', attack: 10, health: 195, maxHealth: 200 });
  expect(new Set(pokemons.map(({ name }) => name)).size).toBe(151);
});
