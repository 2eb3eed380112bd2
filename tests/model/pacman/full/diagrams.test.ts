import { expect, test } from '@jest/globals';
import { Strategies } from '../../../../src/app/core/Strategies.js';
import { pacmanLauncher } from '../../../../src/app/pacman/pacmanLauncher.js';
import { Tracer } from '../../../../src/controller/core/explain/Tracer.js';
import { REAL_TIME_GAME_FACTORY } from '../../../../src/model/core/realtime/RealTimeGameFactory.js';
import { RealTimeMatch } from '../../../../src/model/core/realtime/RealTimeMatch.js';
import { USUAL_SETTINGS } from '../../../../src/model/pacman/full/PacManSettings.js';
import { CLASSIC_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { loadGame } from '../../../support/loadGame.js';
import { drawnTransitions } from '../../../tools/uml/playedTransitions.js';
import { withTiles } from '../board/play.js';

/** More energizers than the classic maze, so that frights overlap. */
const RICH_MAZE = withTiles(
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

test.each([
  ['ghost-mode', /Mode$/, [0, 1, 2, 3, 4]],
  ['pen-stage', /Stage$/, [2]],
])('the transitions seen in play are those of the diagram %s', async (diagram, suffix, seeds) => {
  const loaded = await loadGame(pacmanLauncher, 'fr', true);
  const seen = new Set<string>();
  loaded.get(Tracer).attach({
    update: (trace) => {
      if (trace.kind === 'transition' && suffix.test(trace.from))
        seen.add(`${trace.from.replace(suffix, '')} --> ${trace.to.replace(suffix, '')}`);
    },
  });
  for (const seed of seeds) {
    const settings = { ...USUAL_SETTINGS, maze: seed === 0 ? CLASSIC_MAZE : RICH_MAZE, frameLimit: 8000 };
    const game = loaded.get(REAL_TIME_GAME_FACTORY).create({ seed, seats: 1, rules: [], settings });
    const match = new RealTimeMatch(
      game,
      seed,
      loaded.get(Strategies).named(seed <= 1 ? 'expert' : 'random'),
    );
    while (!match.isOver()) match.step();
  }
  expect([...seen].sort()).toEqual(drawnTransitions(`pacman/states-${diagram}`));
});
