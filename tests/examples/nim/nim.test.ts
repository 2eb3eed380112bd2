import { expect, test } from '@jest/globals';
import nim from '../../../examples/nim/index.js';
import type { NimTypes } from '../../../examples/nim/NimTypes.js';
import { loadGame } from '../../../index.js';
import { ownLauncher } from '../../../tools/commands/games/scripts/ownGame/ownLauncher.js';
import { describeGameContract } from '../../support/gameContract.js';

describeGameContract<NimTypes>('Nim', {
  launcher: ownLauncher(nim),
  setups: [{}, {}, {}, {}],
  tryMoves: () => [-1, 0, 3, 4].flatMap((row) => [0, 1, 1.5, 8].map((count) => ({ row, count }))),
  checkInvariants: ({ rows }, first) => {
    expect(rows.filter((left, row) => left < 0 || left > (first.rows[row] ?? 0))).toEqual([]);
  },
});

const kit = await loadGame(nim);
const from = (...rows: number[]) => ({ scenario: { rows, turn: 1, firstSeat: 0 } });

test('whoever takes the last match wins', () => {
  const game = kit.create(from(0, 2, 0, 0));
  expect(game.play({ row: 1, count: 3 })).toEqual({ left: 2 });
  expect(game.play({ row: 1, count: 2 })).toBeNull();
  expect(game.result()).toEqual({ winner: 0, firstSeat: 0, measures: { turns: 1 } });
});

test('between experts, the first player wins unless the exclusive or of the rows is 0', () => {
  expect(kit.simulate(['expert', 'expert'], 20, from(1, 3, 5, 6)).wins).toEqual([20, 0]);
  expect(kit.simulate(['expert', 'expert'], 20, from(1, 3, 5, 7)).wins).toEqual([0, 20]);
});
