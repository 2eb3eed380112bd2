import { expect, test } from '@jest/globals';
import { Viewpoint } from '../../../../src/model/pookemon/table/Viewpoint.js';
import { card, cards, names } from '../cards/card.js';
import { boardOf } from './seated.js';

function table() {
  const mine = { field: [card('Mew')], hand: [card('Abo')], deck: cards('D', 4) };
  return boardOf(mine, { hand: cards('Secret', 2), discard: cards('Fallen', 3) }).board;
}

test("a player sees their own hand, and of the other's only the size", () => {
  const viewpoint = new Viewpoint(table(), 0);
  expect(names(viewpoint.hand)).toEqual(['Abo']);
  expect(viewpoint.mine).toMatchObject({ deckSize: 4, handSize: 1, discardSize: 0, survivors: 6 });
  expect(viewpoint.theirs).toMatchObject({ deckSize: 0, handSize: 2, discardSize: 3, survivors: 2 });
});

test('each player has their own side of the table', () => {
  const first = new Viewpoint(table(), 0);
  const second = new Viewpoint(table(), 1);
  expect(first.isMyTurn).toBe(true);
  expect(second.isMyTurn).toBe(false);
  expect(second.turn).toBe(0);
  expect(names(second.theirs.field)).toEqual(['Mew']);
});

test('the winner is known to both', () => {
  expect(new Viewpoint(boardOf({}, { field: [card('Mew')] }).board, 0).winner).toBe(1);
});

test("a player sees their own hand even during the other's turn", () => {
  expect(names(new Viewpoint(table(), 1).hand)).toEqual(['Secret1', 'Secret2']);
});
