import { test } from '@jest/globals';
import type { Machinery } from '../../../src/model/core/Machinery.js';
import { RealTimeMatch } from '../../../src/model/core/realtime/RealTimeMatch.js';
import { BoardState } from '../../../src/model/pacman/BoardState.js';
import { GhostPenState } from '../../../src/model/pacman/ghosts/GhostPenState.js';
import { GhostState } from '../../../src/model/pacman/ghosts/GhostState.js';
import { CLASSIC_MAZE } from '../../../src/model/pacman/maze/mazes.js';
import { USUAL_SETTINGS } from '../../../src/model/pacman/PacManSettings.js';
import { ExpertStrategy } from '../../../src/model/pacman/strategies/expert/ExpertStrategy.js';
import { RandomStrategy } from '../../../src/model/pacman/strategies/RandomStrategy.js';
import { expectDrawnTransitions } from '../../tools/uml/drawnTransitions.js';
import { gamesWith, withTiles } from './scene.js';

/** Seed 0 is a classic game; the others have more energizers, so that frights overlap. From 2, the play is random. */
function playGames(machinery: Machinery, seeds: readonly number[]) {
  const games = gamesWith(machinery);
  const richMaze = withTiles(
    CLASSIC_MAZE,
    'o',
    [26, 12],
    [23, 6],
    [8, 6],
    [8, 21],
    [23, 21],
    [32, 13],
    [17, 6],
    [17, 21],
  );
  for (const seed of seeds) {
    const maze = seed === 0 ? CLASSIC_MAZE : richMaze;
    const game = games.create({
      seed,
      seats: 1,
      rules: [],
      settings: { ...USUAL_SETTINGS, maze, frameLimit: 8000 },
    });
    const match = new RealTimeMatch(game, seed, seed <= 1 ? new ExpertStrategy() : new RandomStrategy());
    while (!match.isOver()) match.step();
  }
}

test.each([
  ['board-state', BoardState, [0, 2]],
  ['ghost-state', GhostState, [0, 1, 2, 3, 4]],
  ['ghost-pen-state', GhostPenState, [2]],
])('the transitions seen in play are those of the diagram %s', (diagram, names, seeds) => {
  expectDrawnTransitions(`pacman/states-${diagram}`, names, (machinery) => {
    playGames(machinery, seeds);
  });
});
