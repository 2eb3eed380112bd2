import { expect, test } from '@jest/globals';
import { Mana } from '../../../src/model/hearthstone/players/Mana.js';

function afterTurns(turns: number) {
  const mana = new Mana();
  for (let turn = 0; turn < turns; turn++) mana.startTurn();
  return mana;
}

test('each turn brings a crystal, up to ten, and fills them all', () => {
  const mana = afterTurns(3);
  mana.spend(2);
  mana.startTurn();
  expect(mana).toMatchObject({ left: 4, max: 4 });
  expect(afterTurns(12)).toMatchObject({ left: 10, max: 10 });
});

test('only what is left can be spent, to the last crystal', () => {
  const mana = afterTurns(5);
  mana.spend(2);
  mana.spend(1);
  expect(mana).toMatchObject({ left: 2, max: 5 });
  expect(mana.canPay(1)).toBe(true);
  expect(mana.canPay(2)).toBe(true);
  expect(mana.canPay(3)).toBe(false);
});
