import { expect, test } from '@jest/globals';
import { DamageCounter } from '../../../exercises/pookemon/DamageCounter.js';
import { card } from '../../model/pookemon/cards/card.js';
import { boardOf } from '../../model/pookemon/table/seated.js';

test("the counter adds up the damage of each player's attacks", () => {
  const mew = card('Mew', { attack: 30 });
  const abo = card('Abo');
  const { board } = boardOf({ field: [mew] }, { field: [abo] });
  const counter = new DamageCounter();
  board.attach(counter);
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
