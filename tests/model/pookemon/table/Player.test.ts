import { expect, test } from '@jest/globals';
import { Player } from '../../../../src/model/pookemon/table/Player.js';
import { card, cards, names } from '../cards/card.js';
import { type Cards, fullField, seated } from './seated.js';

const player = (wished: Cards) => seated(new Player(0, []), wished);

test('a hand holds five cards', () => {
  expect(player({ deck: cards('D', 9) }).cardsToDraw()).toHaveLength(5);
});

test('a player draws from the top of the deck, only what the hand lacks', () => {
  const me = player({ hand: cards('H', Player.HAND_SIZE - 2), deck: cards('D', 4) });
  expect(names(me.cardsToDraw())).toEqual(['D1', 'D2']);
});

test('a short deck gives what it has', () => {
  expect(names(player({ deck: cards('D', 1) }).cardsToDraw())).toEqual(['D1']);
});

test('a card goes from the deck to the hand, to the field, then to the discard pile', () => {
  const mew = card('Mew');
  const me = player({ deck: [mew] });
  const sizes = () => [me.deck.size, me.hand.size, me.field.pokemons().length, me.discard.size];
  me.draw(mew);
  expect(sizes()).toEqual([0, 1, 0, 0]);
  me.place(mew, 0);
  expect(sizes()).toEqual([0, 0, 1, 0]);
  me.lose(mew);
  expect(sizes()).toEqual([0, 0, 0, 1]);
  expect(() => {
    me.draw(mew);
  }).toThrow('Mew is not in this pile');
});

test('a player must place while there is an empty slot and a card in hand', () => {
  expect(player({ hand: cards('H', 1) }).mustPlace()).toBe(true);
  expect(player({ hand: cards('H', 1), field: fullField('F') }).mustPlace()).toBe(false);
  expect(player({ deck: cards('D', 1) }).mustPlace()).toBe(false);
});

test('the survivors are on the field, in hand and in the deck', () => {
  const me = player({
    field: cards('F', 1),
    hand: cards('H', 2),
    deck: cards('D', 4),
    discard: cards('X', 8),
  });
  expect(me.survivors()).toBe(7);
});

test.each(['field', 'hand', 'deck', 'discard'])(
  'a last Pokémon in the %s: only the discard pile loses',
  (place) => {
    expect(player({ [place]: [card('Mew')] }).hasLost()).toBe(place === 'discard');
  },
);
