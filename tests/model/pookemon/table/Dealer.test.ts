import { expect, test } from '@jest/globals';
import { Chance } from '../../../../src/model/core/Chance.js';
import type { PokemonFactory } from '../../../../src/model/pookemon/cards/PokemonFactory.js';
import { Dealer } from '../../../../src/model/pookemon/table/Dealer.js';
import { cards, names } from '../cards/card.js';

/** The dealer knows the factory by its interface alone, so a test can give it one with no chance in it. */
const factory: PokemonFactory = { create: (count) => cards('P', count) };
const deal = (seed: number) => new Dealer(factory, Chance.fromSeed(seed)).deal();
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

test('either player may be the first', () => {
  expect(new Set(SEEDS.map((seed) => deal(seed).firstSeat))).toEqual(new Set([0, 1]));
});

test("the first player's deck has 20 Pokémon, and the second's 21", () => {
  for (const board of SEEDS.map(deal)) {
    expect(board.active.deck.size).toBe(20);
    expect(board.opponent.deck.size).toBe(21);
  }
});

test('no card is in both decks', () => {
  const board = deal(1);
  const dealt = names([...board.active.deck.cards, ...board.opponent.deck.cards]);
  expect(new Set(dealt).size).toBe(dealt.length);
});
