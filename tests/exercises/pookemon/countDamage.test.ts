import { expect, test } from '@jest/globals';
import { countDamage } from '../../../exercises/pookemon/countDamage.js';
import { card } from '../../model/pookemon/cards/card.js';
import { boardOf } from '../../model/pookemon/table/seated.js';

function table(health = 200) {
  const mew = card('Mew', { attack: 30 });
  const abo = card('Abo', { health });
  return { mew, abo, board: boardOf({ field: [mew] }, { field: [abo] }).board };
}

test("the damage of each player's attacks is added up", () => {
  const { mew, abo, board } = table();
  const counter = countDamage(board);
  board.attack(mew, abo);
  board.attack(mew, abo);
  board.pass();
  expect(counter.dealtBy(0)).toBe(60);
  expect(counter.dealtBy(1)).toBe(0);
  board.nextTurn();
  board.attack(abo, mew);
  expect(counter.dealtBy(0)).toBe(60);
  expect(counter.dealtBy(1)).toBe(20);
});

test('a last blow counts in full', () => {
  const { mew, abo, board } = table(10);
  const counter = countDamage(board);
  board.attack(mew, abo);
  expect(counter.dealtBy(0)).toBe(30);
});

test('each board has a count of its own', () => {
  const { mew, abo, board } = table();
  countDamage(board);
  const other = countDamage(table().board);
  board.attack(mew, abo);
  expect(other.dealtBy(0)).toBe(0);
});
