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
import { expectDrawnTransitions } from '../../app/commands/uml/drawnTransitions.js';
import { gamesWith, withTiles } from './scene.js';

/** A classic game, and a few with more energizers, so that frights overlap. */
function playGames(machinery: Machinery) {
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
  for (const seed of [0, 1, 2, 3, 4]) {
    const maze = seed === 0 ? CLASSIC_MAZE : richMaze;
    const game = games.create({
      seed,
      seats: 1,
      rules: [],
      settings: { ...USUAL_SETTINGS, maze, maxFrames: 8000 },
    });
    const match = new RealTimeMatch(game, seed, seed <= 1 ? new ExpertStrategy() : new RandomStrategy());
    while (!match.isOver()) match.step();
  }
}

test.each([
  ['board-state', BoardState],
  ['ghost-state', GhostState],
  ['ghost-pen-state', GhostPenState],
])('the transitions seen in play are those of the diagram %s', (diagram, names) => {
  expectDrawnTransitions(`pacman/states-${diagram}`, names, playGames);
});
