import { describe, expect, test } from '@jest/globals';
import { BoardState } from '../../../../src/model/pacman/board/BoardState.js';
import { CLASSIC_MAZE, TEST_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { withTiles } from '../board/play.js';
import { BLINKY } from '../chase/turnsOf.js';
import { on, pixelOf, Scene } from './scene.js';

const withOneDot = (maze: readonly string[], row: number, column: number) =>
  withTiles(
    maze.map((signs) => signs.replace(/[.o]/g, '_').replaceAll(':', '^')),
    '.',
    [row, column],
  );

describe('lives and levels', () => {
  test('even if he is caught in that same frame; and a cleared level counts as a win', () => {
    const ghosts = [{ type: BLINKY, ...on(26, 13) }];
    const scene = new Scene({ tiles: withOneDot(CLASSIC_MAZE, 26, 13), ghosts, spareLives: 0 }).frames();
    expect(scene.phase).toBe('level-over');
    scene.goOn('next-level').until(() => scene.phase === BoardState.GameOver);
    expect(scene.game.result()).toMatchObject({ winner: 0, measures: { level: 2 } });
  });

  test.each([
    ['new-life', 237, 1],
    ['next-level', 244, 2],
  ] as const)(
    'a %s keeps the score and sends everybody back to the start, with %i dots',
    (kind, dots, level) => {
      const scene = new Scene().frames(200).goOn(kind);
      expect(scene.score).toBe(70);
      expect(scene.dots).toEqual(dots);
      expect(scene.board.level.number).toEqual(level);
      expect([scene.pacMan, ...scene.board.ghosts].map(pixelOf)).toEqual([
        '112,211',
        '112,115',
        '112,139',
        '96,139',
        '128,139',
      ]);
    },
  );

  test('an extra life is won at 10,000 points, once in a game', () => {
    const scene = new Scene({ score: 9980 });
    const lives = () => scene.board.scoreboard.spareLives;
    scene.until(() => lives() === 3);
    expect(scene.score).toBe(10_000);
    expect(scene.goOn('next-level').frames(50).score > 10_000).toBe(true);
    expect(lives()).toBe(3);
  });

  test('a game that nothing else would end is over when its time is up', () => {
    const scene = new Scene({ maze: TEST_MAZE }, { frameLimit: 100 });
    expect(scene.frames(200).game.result()?.measures.frames).toBe(100);
  });

  test('even if every frame clears a level', () => {
    const { game } = new Scene({ maze: ['###', '#.#', '###'] }, { frameLimit: 5 });
    for (let step = 0; step < 50; step++) {
      for (const move of game.choices()) game.play(move);
      game.tick();
    }
    expect(game.result()?.measures).toEqual({ score: 50, level: 6, frames: 5 });
  });

  test('a frame limit of 0 is no limit', () => {
    expect(new Scene({ maze: TEST_MAZE }, { frameLimit: 0 }).frames(200).board.frames).toBe(200);
  });
});

describe('the bonus', () => {
  test.each(['new-life', 'next-level'] as const)('a %s removes it', (kind) => {
    expect(new Scene({ bonus: 570 }).goOn(kind).board.bonus.isActive).toBe(false);
  });
});

describe('events', () => {
  const tile = { row: 26, column: 12 };

  test('an observer is told of a dot once, in the frame in which it is eaten', () => {
    const scene = new Scene();
    expect([8, 1, 1].map((frames) => scene.frames(frames).events.splice(0))).toEqual([
      [],
      [{ kind: 'eat-small-dot', value: 10, tile }],
      [],
    ]);
  });
});
