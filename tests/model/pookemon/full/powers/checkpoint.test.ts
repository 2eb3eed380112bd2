import { expect, test } from '@jest/globals';
import { Match } from '../../../../../src/model/core/Match.js';
import { Random } from '../../../../../src/model/core/Random.js';
import { PookemonGame } from '../../../../../src/model/pookemon/full/PookemonGame.js';
import { newGame, strategy } from '../scene.js';

test.each([
  ['phase2', 1],
  ['phase2', 2],
  ['phase2', 3],
  ['phase1', 1],
])('in %s with seed %d, a checkpoint undoes any moves, as often as it is asked', (rules, seed) => {
  const { game } = newGame(seed, {}, { rules: [rules] });
  const match = new Match(game, seed);
  const chance = Random.fromSeed(seed);
  while (!match.isOver()) {
    const before = JSON.stringify([game.snapshot(), game.legalMoves()]);
    const goBack = PookemonGame.checkpointOf(game);
    for (const length of [2, 9]) {
      for (let moves = 0; moves < length && !match.isOver(); moves++)
        game.play(chance.pick(game.legalMoves()));
      goBack();
      expect(JSON.stringify([game.snapshot(), game.legalMoves()])).toBe(before);
    }
    match.playWith(strategy('random'));
  }
});
