import { describe, expect, test } from '@jest/globals';
import { GhostState } from '../../../../src/model/pacman/ghosts/GhostState.js';
import { TEST_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { Left, Right, RING, withTiles } from '../board/play.js';
import { BLINKY, PINKY } from '../chase/turnsOf.js';
import { on, Scene } from './scene.js';

const { Scatter, Chase, Frightened, FrightenedEnd, Dead } = GhostState;
const modes = ({ board }: Scene) => board.ghosts.map(({ state }) => state);

/** The energizer is eaten in the first frame. */
const energized = (more = {}) =>
  new Scene({ maze: RING, tiles: withTiles(RING, 'o', [26, 13]), ...more }).frames();

describe('the timetable', () => {
  test.each(['new-life', 'next-level'] as const)('it starts again with a %s', (kind) => {
    const scene = new Scene({ maze: RING }).frames(500).goOn(kind);
    expect(scene.until(() => scene.ghost(BLINKY).state === Chase)).toBe(420);
  });

  test('it stands still during a fright, and can be switched off', () => {
    const scene = energized();
    expect(1 + scene.until(() => scene.ghost(BLINKY).state === Chase)).toBe(510 + 420);
    expect(modes(new Scene({ maze: RING }, { freezeTimetable: true }).frames(500))).toEqual(
      Array(4).fill(Scatter),
    );
  });
});

describe('an energizer', () => {
  test('frightens every ghost, those in the house too, reverses them, and changes the speeds', () => {
    const scene = energized();
    expect(modes(scene)).toEqual(Array(4).fill(Frightened));
    expect(scene.ghost(BLINKY).intention).toEqual(Right);
    expect([scene.pacMan, ...scene.board.ghosts].map(({ speed }) => speed)).toEqual([114, 63, 50, 50, 50]);
    expect(scene.frames(509).pacMan.speed).toBe(100);
  });

  test.each([17, 19, 40])('on level %i only scores and reverses them', (level) => {
    const scene = energized({ level });
    expect(scene.score).toBe(50);
    expect(modes(scene)).toEqual(Array(4).fill(Scatter));
    expect(scene.ghost(BLINKY).intention).toEqual(Right);
  });

  test('leaves eyes as they are, and Pac-Man as fast as he was in a maze without ghosts', () => {
    expect(modes(energized({ ghosts: [{ type: BLINKY, state: Dead }] }))).toEqual([Dead]);
    const small = new Scene({ maze: withTiles(TEST_MAZE, 'o', [9, 2]) }).frames(12);
    expect(small.score).toBe(50);
    expect(small.pacMan.speed).toBe(100);
  });

  test('eaten during a fright, restarts its clock and the value of ghosts', () => {
    const scene = energized({
      fright: { framesLeft: 9, ghostsEaten: 3 },
      ghosts: [{ type: BLINKY, state: FrightenedEnd }],
    });
    expect(modes(scene)).toEqual([Frightened]);
    expect(scene.game.snapshot().fright).toEqual({ framesLeft: 509, ghostsEaten: 0 });
  });

  test.each(['new-life', 'next-level'] as const)('is forgotten with a %s', (kind) => {
    const scene = energized().goOn(kind);
    expect(modes(scene)).toEqual(Array(4).fill(Scatter));
    expect(scene.board.isFrightOn).toBe(false);
  });
});

describe('meeting a ghost', () => {
  test.each([
    [Scatter, 'life-over', 0],
    [Chase, 'life-over', 0],
    [Frightened, 'started', 200],
    [FrightenedEnd, 'started', 200],
    [Dead, 'started', 0],
  ])('what happens depends on its mode (%s)', (state, outcome, score) => {
    const scene = new Scene({
      pacMan: on(20, 12),
      fright: { framesLeft: 300 },
      ghosts: [{ type: BLINKY, state, ...on(20, 12) }],
    });
    expect(scene.frames().phase).toEqual(outcome);
    expect(scene.score).toEqual(score);
  });

  test('two that swap tiles in one frame pass through each other', () => {
    const ghosts = [{ type: BLINKY, x: 95.5, y: 163, direction: Right }];
    const scene = new Scene({ pacMan: { x: 96, y: 163, direction: Left }, ghosts }).frames(10);
    expect(scene.phase).toBe('started');
    expect(scene.pacMan.x < scene.ghost(BLINKY).x).toBe(true);
  });

  test('a revived ghost is dangerous while the others are still blue', () => {
    const ghosts = [
      { type: BLINKY, state: Dead },
      { type: PINKY, state: Frightened },
    ];
    const scene = new Scene({ maze: RING, fright: { framesLeft: 500 }, timetable: 500, ghosts });
    scene.until(() => scene.ghost(BLINKY).isDangerous);
    expect(modes(scene)).toEqual([Chase, Frightened]);
  });
});
