import { expect, test } from '@jest/globals';
import { EndlessGameError } from '../../../src/model/core/EndlessGameError.js';
import type { GameTypes } from '../../../src/model/core/GameTypes.js';
import { Match } from '../../../src/model/core/Match.js';
import type { TurnBasedGame } from '../../../src/model/core/TurnBasedGame.js';

test('strategies are stopped after 500,000 moves, whoever runs the match', () => {
  let moves = 0;
  const circle = {
    seatToAct: () => 0,
    viewFor: () => ({}),
    legalMoves: () => [{}],
    play: () => (moves++, null),
  };
  const match = new Match(circle as unknown as TurnBasedGame<GameTypes>, 7);
  expect(() => {
    while (moves < 600_000) match.playWith({ decide: () => ({ move: {}, reason: '' }) });
  }).toThrow(EndlessGameError);
  expect(moves).toBe(500_000);
});
