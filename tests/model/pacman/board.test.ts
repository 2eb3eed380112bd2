import { describe, expect, test } from '@jest/globals';
import { BoardState } from '../../../src/model/pacman/BoardState.js';
import { BONUS_POINTS } from '../../../src/model/pacman/levels/BonusType.js';
import { Level } from '../../../src/model/pacman/levels/Level.js';
import { CLASSIC_MAZE, TEST_MAZE } from '../../../src/model/pacman/maze/mazes.js';
import {
  Blinky,
  Down,
  Left,
  on,
  pairOf,
  pixelOf,
  Right,
  RING,
  Scene,
  TURNINGS,
  Up,
  withTiles,
} from './scene.js';

const withOneDot = (maze: readonly string[], row: number, column: number) =>
  withTiles(
    maze.map((signs) => signs.replace(/[.o]/g, '_').replaceAll(':', '^')),
    '.',
    [row, column],
  );

describe('lives and levels', () => {
  test('a player who never steers is caught three times, and a spare life is spent when the next begins', () => {
    const scene = new Scene();
    const story = [1, 2, 3].map(() => {
      scene.until(() => scene.phase !== BoardState.Started);
      const atCatch = [scene.phase, scene.score, scene.dots, scene.board.scoreboard.spareLives];
      scene.game.play({ kind: 'new-life' });
      scene.game.play({ kind: 'start' });
      return atCatch;
    });
    expect(story).toEqual([
      ['life-over', 70, 237, 2],
      ['life-over', 70, 237, 1],
      ['game-over', 70, 237, 0],
    ]);
    expect(scene.game.result()).toMatchObject({ winner: null, measures: { score: 70, level: 1 } });
  });

  test('the level is over in the frame of its last dot', () => {
    const scene = new Scene({ maze: TEST_MAZE, tiles: withOneDot(TEST_MAZE, 9, 2) });
    expect([scene.frames(11).phase, scene.frames().phase]).toEqual(['started', 'level-over']);
  });

  test('even if he is caught in that same frame; and a cleared level counts as a win', () => {
    const ghosts = [{ type: Blinky, ...on(26, 13) }];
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
      expect([scene.score, scene.dots, scene.board.level.number]).toEqual([70, dots, level]);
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
    expect([scene.score, scene.goOn('next-level').frames(50).score > 10_000, lives()]).toEqual([
      10_000,
      true,
      3,
    ]);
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

  test.each([
    [[1], [100, 114, 94, 63, 50, 100, 114]],
    [
      [2, 4],
      [114, 120, 107, 69, 57, 114, 120],
    ],
    [
      [5, 20],
      [126, 126, 120, 75, 63, 126, 133],
    ],
    [
      [21, 255],
      [114, 126, 120, 75, 63, 126, 133],
    ],
  ])('the speeds of levels %j', (levels, speeds) => {
    for (const level of levels) expect(Object.values(new Level(level).speeds)).toEqual(speeds);
  });

  test("each level's bonus and Elroy threshold", () => {
    const levels = Array.from({ length: 20 }, (_, index) => new Level(index + 1));
    expect(levels.slice(0, 14).map(({ bonus }) => BONUS_POINTS[bonus] / 100)).toEqual([
      1, 3, 5, 5, 7, 7, 10, 10, 20, 20, 30, 30, 50, 50,
    ]);
    expect(levels.map(({ elroyDots }) => elroyDots / 10)).toEqual([
      2, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 8, 8, 8, 10, 10, 10, 10, 12, 12,
    ]);
  });
});

describe('the bonus', () => {
  test.each(TURNINGS)(
    'it appears with the 70th and the 170th dot, for nine to ten seconds (%s)',
    (turning) => {
      const scene = new Scene({ maze: RING }, { turning });
      const { bonus } = scene.board;
      scene.run(Left, Up, Right, Down, Right, Down, Left);
      expect([scene.dots, pairOf(scene.pacMan.tile)]).toEqual([183, [11, 21]]);
      scene.ask(Down).until(() => bonus.isActive);
      expect([scene.dots, bonus.type]).toEqual([174, 'cherry']);
      expect([scene.frames(540).board.bonus.isActive, scene.frames(60).board.bonus.isActive]).toEqual([
        true,
        false,
      ]);

      scene.run(
        Right,
        Down,
        Left,
        Up,
        Right,
        Up,
        Left,
        Down,
        Right,
        Up,
        Right,
        Down,
        Left,
        Right,
        Up,
        Left,
        Down,
        Right,
        Down,
        Left,
      );
      expect([scene.dots, pairOf(scene.pacMan.tile)]).toEqual([79, [11, 21]]);
      scene.ask(Up).until(() => bonus.isActive);
      expect(scene.dots).toBe(74);
    },
  );

  test.each([
    [1, 100],
    [2, 300],
  ])('on level %i it gives %i points on entering its tile, and is gone', (level, points) => {
    const scene = new Scene({ level, bonus: 570, pacMan: { x: 128, y: 163 } });
    scene.until(() => scene.score > 0);
    expect([pairOf(scene.pacMan.tile), scene.score, scene.board.bonus.isActive]).toEqual([
      [20, 14],
      points,
      false,
    ]);
    expect(scene.events).toMatchObject([{ kind: 'eat-bonus', value: points }]);
  });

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

  test('an extra life is an event of its own, with the value 1', () => {
    expect(new Scene({}, { extraLifeScore: 10 }).frames(9).events).toEqual([
      { kind: 'eat-small-dot', value: 10, tile },
      { kind: 'extra-life', value: 1, tile },
    ]);
  });
});
