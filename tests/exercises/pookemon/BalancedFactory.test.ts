import { expect, test } from '@jest/globals';
import { BalancedFactory } from '../../../exercises/pookemon/BalancedFactory.js';
import { Chance } from '../../../src/model/core/Chance.js';
import { Dealer } from '../../../src/model/pookemon/table/Dealer.js';
import { names } from '../../model/pookemon/cards/card.js';

test('the dealer deals Pokémon of different names, whose health falls as their attack rises', () => {
  const chance = Chance.fromSeed(1);
  const board = new Dealer(new BalancedFactory(chance), chance).deal();
  const dealt = [...board.active.deck.cards, ...board.opponent.deck.cards];
  expect(new Set(names(dealt)).size).toBe(41);
  expect(new Set(dealt.map(({ attack, health }) => `${attack} ${health}`))).toEqual(
    new Set(['10 200', '20 170', '30 140', '40 110']),
  );
});
