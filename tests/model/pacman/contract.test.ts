import { expect, test } from '@jest/globals';
import { pacmanLauncher } from '../../../src/app/pacman/pacmanLauncher.js';
import { RealTimePlayout } from '../../../src/controller/core/realtime/RealTimePlayout.js';
import { Random } from '../../../src/model/core/Random.js';
import { faultOfPosition } from '../../../src/model/pacman/faultOfPosition.js';
import { GhostPenState } from '../../../src/model/pacman/ghosts/GhostPenState.js';
import { DIRECTIONS } from '../../../src/model/pacman/maze/Direction.js';
import { TEST_MAZE } from '../../../src/model/pacman/maze/mazes.js';
import { USUAL_SETTINGS } from '../../../src/model/pacman/PacmanSettings.js';
import type { PacmanTypes } from '../../../src/model/pacman/PacmanTypes.js';
import { ExpertStrategy } from '../../../src/model/pacman/strategies/ExpertStrategy.js';
import { RandomStrategy } from '../../../src/model/pacman/strategies/RandomStrategy.js';
import { describeRealTimeContract } from '../../support/realTimeContract.js';
import { games, Scene, TURNINGS } from './scene.js';

describeRealTimeContract<PacmanTypes>('Pac-Man', {
  launcher: pacmanLauncher,
  setups: [
    {},
    { rules: ['plain-turns'], settings: { ...USUAL_SETTINGS, startLevel: 5 } },
    { settings: { ...USUAL_SETTINGS, maze: TEST_MAZE, maxFrames: 1500 } },
  ],
  tryMoves: (_, random) => [
    { kind: 'start' },
    { kind: 'new-life' },
    { kind: 'next-level' },
    { kind: 'steer', direction: random.pick(DIRECTIONS) },
  ],
  checkInvariants: (snapshot, first) => {
    expect([faultOfPosition(snapshot), snapshot.maze]).toEqual([null, first.maze]);
  },
});

test('over a million frames of random input, nobody is ever in a wall', () => {
  const random = Random.fromSeed(1);
  const faults: unknown[] = [];
  for (const turning of TURNINGS) {
    for (const level of [1, 2, 5, 21]) {
      const { game } = new Scene({ level, lives: 10_000 }, { turning, maxFrames: 10 ** 9 });
      const { board } = game.viewFor(0);
      let nextInput = 0;
      while (board.frames < 125_001) {
        if (game.ticks >= nextInput) {
          nextInput = game.ticks + random.between(1, 14);
          const refusal = game.play({ kind: 'steer', direction: random.pick(DIRECTIONS) });
          if (refusal !== null) for (const move of game.choices()) game.play(move);
        }
        game.tick();
        const walkers = [
          board.pacMan,
          ...board.ghosts.filter(({ penState }) => penState === GhostPenState.Out),
        ];
        if (walkers.some(({ tile }) => board.maze.tileAt(tile).isWall)) faults.push(game.ticks);
        if (game.ticks % 2003 === 0) faults.push(faultOfPosition(game.snapshot()) ?? []);
      }
    }
  }
  expect(faults.flat()).toEqual([]);
});

test('the expert clears the first level in most games, and the random pilot in none', () => {
  const playout = new RealTimePlayout(games);
  const settings = { ...USUAL_SETTINGS, maxFrames: 9000 };
  const [expert, random] = [new ExpertStrategy(), new RandomStrategy()].map((pilot) =>
    [1, 2, 3, 4, 5].filter(
      (seed) => playout.play({ seed, seats: 1, rules: [], settings }, [pilot]).winner === 0,
    ),
  );
  expect(expert?.length).toBeGreaterThanOrEqual(4);
  expect(random).toEqual([]);
});

test('a game that a strategy imagines is a copy', () => {
  const { game } = new Scene();
  const before = game.snapshot();
  const imagined = game.viewFor(0).imagine(Random.fromSeed(9));
  imagined.tick();
  expect([imagined.ticks, game.snapshot()]).toEqual([1, before]);
});
