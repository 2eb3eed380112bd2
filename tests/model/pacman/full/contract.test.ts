import { expect, test } from '@jest/globals';
import { pacmanLauncher } from '../../../../src/app/pacman/pacmanLauncher.js';
import { PositionChecker } from '../../../../src/storage/pacman/PositionChecker.js';
import type { GameStrategy } from '../../../../src/model/core/GameStrategy.js';
import { Random } from '../../../../src/model/core/Random.js';
import { RealTimeMatch } from '../../../../src/model/core/realtime/RealTimeMatch.js';
import type { ReadonlyActor } from '../../../../src/model/pacman/full/faces/ReadonlyActor.js';
import { BoardState } from '../../../../src/model/pacman/board/BoardState.js';
import { GhostPenState } from '../../../../src/model/pacman/ghosts/GhostPenState.js';
import { type Direction, DIRECTIONS } from '../../../../src/model/pacman/maze/Direction.js';
import { TEST_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { USUAL_SETTINGS } from '../../../../src/model/pacman/full/PacManSettings.js';
import type { PacManTypes } from '../../../../src/model/pacman/full/PacManTypes.js';
import { ExpertStrategy } from '../../../../src/model/pacman/full/strategies/expert/ExpertStrategy.js';
import { RandomStrategy } from '../../../../src/model/pacman/full/strategies/RandomStrategy.js';
import { POSITION_MESSAGES } from '../../../../src/storage/pacman/PositionMessages.js';
import { describeRealTimeContract } from '../../../support/realtime/realTimeContract.js';
import { games, positions, Scene, TURNINGS } from './scene.js';

const checker = new PositionChecker(positions, POSITION_MESSAGES.en);

describeRealTimeContract<PacManTypes>('Pac-Man', {
  launcher: pacmanLauncher,
  setups: [
    {},
    { rules: ['plain-turns'], settings: { ...USUAL_SETTINGS, startLevel: 5 } },
    { settings: { ...USUAL_SETTINGS, maze: TEST_MAZE, frameLimit: 1500 } },
  ],
  tryMoves: (_, random) => [
    { kind: 'start' },
    { kind: 'new-life' },
    { kind: 'next-level' },
    { kind: 'steer', direction: random.pick(DIRECTIONS) },
  ],
  checkInvariants: (snapshot, first) => {
    expect(checker.faultOfSnapshot(snapshot)).toBeNull();
    expect(snapshot.maze).toEqual(first.maze);
  },
});

test('over a million frames of random input, nobody is ever in a wall', () => {
  const random = Random.fromSeed(1);
  const faults: unknown[] = [];
  for (const turning of TURNINGS) {
    for (const level of [1, 2, 5, 21]) {
      const { game } = new Scene({ level, spareLives: 10_000 }, { turning, frameLimit: 10 ** 9 });
      const { board } = game.viewFor(0);
      let nextInput = 0;
      while (board.frames < 125_001) {
        if (game.ticks >= nextInput) {
          nextInput = game.ticks + random.between(1, 14);
          const refusal = game.play({ kind: 'steer', direction: random.pick(DIRECTIONS) });
          if (refusal !== null) for (const move of game.choices()) game.play(move);
        }
        game.tick();
        const isInWall = ({ tile }: ReadonlyActor) => board.maze.tileAt(tile).isWall;
        if (
          isInWall(board.pacMan) ||
          board.ghosts.some((ghost) => isInWall(ghost) && ghost.penState === GhostPenState.Out)
        )
          faults.push(game.ticks);
        if (game.ticks % 2003 === 0) faults.push(checker.faultOfSnapshot(game.snapshot()) ?? []);
      }
    }
  }
  expect(faults.flat()).toEqual([]);
});

test('the expert clears the first level in most games, and the random strategy in none', () => {
  const clearsLevel = (strategy: GameStrategy<PacManTypes>, seed: number) => {
    const game = games.create({ seed, seats: 1, rules: [], settings: USUAL_SETTINGS });
    const match = new RealTimeMatch(game, seed, strategy);
    const isCleared = () => game.viewFor(0).phase === BoardState.LevelOver;
    while (!match.isOver() && !isCleared()) match.step();
    return isCleared();
  };
  const seeds = [1, 2, 3, 4, 5];
  expect(seeds.filter((seed) => clearsLevel(new ExpertStrategy(), seed)).length).toBeGreaterThanOrEqual(4);
  expect(seeds.filter((seed) => clearsLevel(new RandomStrategy(), seed))).toEqual([]);
});

test('a direction that does not exist, which JavaScript can give, is refused', () => {
  const direction = JSON.parse('"north"') as Direction;
  expect(new Scene().game.play({ kind: 'steer', direction })).toMatchObject({ kind: 'forbidden-move' });
});

test('a game that a strategy imagines is a copy', () => {
  const { game } = new Scene();
  const before = game.snapshot();
  const imagined = game.viewFor(0).imagine(Random.fromSeed(9));
  imagined.tick();
  expect(imagined.ticks).toBe(1);
  expect(game.snapshot()).toEqual(before);
});
