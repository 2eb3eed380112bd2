import { describe, expect, test } from '@jest/globals';
import { ghostSnapshot, restoreGhost } from '../../../src/model/pacman/boardSnapshots.js';
import { GhostPenState } from '../../../src/model/pacman/ghosts/GhostPenState.js';
import { GhostState } from '../../../src/model/pacman/ghosts/GhostState.js';
import { GHOST_TYPES } from '../../../src/model/pacman/ghosts/GhostType.js';
import { CLASSIC_MAZE } from '../../../src/model/pacman/maze/mazes.js';
import {
  allGhostsWith,
  Blinky,
  Clyde,
  DOOR_POINT,
  Down,
  Inky,
  Left,
  on,
  pairOf,
  Pinky,
  placedOut,
  Right,
  RING,
  Scene,
  TURNINGS,
} from './scene.js';

const { In, GetOut, Out, GetIn } = GhostPenState;
const { Dead, Scatter } = GhostState;
const counters = ({ board }: Scene) =>
  [Pinky, Inky, Clyde].map((type) => board.house.dotCounters[type].value);
const waiting = ({ board }: Scene) =>
  board.ghosts.filter(({ penState }) => penState === In).map(({ type }) => type);

/** Counts so many dots, without Pac-Man having to fetch them. */
function feed(scene: Scene, dots: number) {
  for (let dot = 0; dot < dots; dot++) {
    scene.board.house.countDot();
    scene.board.house.releaseGhosts();
  }
  return waiting(scene);
}

describe('going in and out', () => {
  test.each([
    [Blinky, 112],
    [Pinky, 112],
    [Inky, 96],
    [Clyde, 128],
  ])("%s's eyes enter at the door point, revive on its seat, and it comes out facing left", (type, x) => {
    const scene = new Scene(
      { maze: RING, ghosts: allGhostsWith(placedOut(type)) },
      { freezeTimetable: true },
    ).frames(50);
    const [ghost, { house }] = [scene.ghost(type), scene.board];
    house.noDotTimer.limit = Infinity;
    restoreGhost(ghost, { ...ghostSnapshot(ghost), state: Dead });
    scene.until(() => ghost.penState === GetIn);
    expect(ghost).toMatchObject({ ...DOOR_POINT, state: Dead, speed: 50 });
    scene.until(() => ghost.penState !== GetIn);
    expect(ghost).toMatchObject({ x, y: 139, state: Scatter, penState: x === 112 ? GetOut : In });

    house.dotCounters[type].value = house.dotCounters[type].limit;
    expect([scene.frames().ghost(type).penState, waiting(scene).includes(Inky)]).toEqual([
      GetOut,
      type !== Inky,
    ]);
    scene.until(() => ghost.penState === Out);
    expect(ghost).toMatchObject({ ...DOOR_POINT, direction: Left });
  });

  test('a waiting ghost bobs between 134 and 144', () => {
    const scene = new Scene({ maze: RING });
    const heights = Array.from({ length: 100 }, () => scene.frames().ghost(Clyde).y);
    expect([Math.min(...heights), Math.max(...heights)]).toEqual([134, 144]);
  });

  test('a ghost that was ordered to reverse comes out facing right, and only that once', () => {
    const scene = new Scene({ maze: RING, timetable: 419 });
    scene.until(() => scene.ghost(Pinky).penState === Out);
    expect(scene.ghost(Pinky)).toMatchObject({ direction: Right, exitDirection: Left });
  });

  test('a ghost that is eaten as it leaves finishes leaving, and goes back in', () => {
    const scene = new Scene({
      maze: RING,
      ghosts: [{ type: Pinky, x: 112, y: 118, penState: GetOut, state: Dead }],
    });
    const stages = new Set<string>();
    scene.until(() => {
      stages.add(scene.ghost(Pinky).penState);
      return scene.ghost(Pinky).isDangerous;
    });
    expect([...stages]).toEqual([GetOut, Out, GetIn]);
  });

  /** The longest that eyes take to be out again, from any tile and in any direction. */
  function slowestReturn(maze: readonly string[]) {
    const scene = new Scene({ maze, ghosts: [{ type: Blinky }] });
    const ghost = scene.ghost(Blinky);
    const starts = scene.board.layout.corridors.cells.flatMap(({ position, exits }) =>
      exits.map(({ direction }) => ({ position, direction })),
    );
    const times = starts.map(({ position, direction }) => {
      restoreGhost(ghost, {
        ...ghostSnapshot(ghost),
        ...on(position.row, position.column),
        direction,
        intention: null,
        state: Dead,
        framesDead: 0,
      });
      let frames = 0;
      for (; (!ghost.isDangerous || ghost.penState !== Out) && frames < 5000; frames++) {
        ghost.nextFrame();
        ghost.release();
      }
      return frames;
    });
    return Math.max(...times);
  }

  test('every eaten ghost comes out again, wherever it was eaten', () => {
    expect(slowestReturn(CLASSIC_MAZE)).toBeLessThan(900);
  });

  test('even in a maze where aiming straight at the door leads nowhere', () => {
    const trap = [
      '#########',
      '#...P...#',
      '#.##=##.#',
      '#.##h##.#',
      '#.#####.#',
      '#.#...#.#',
      '#.#.#.#.#',
      '#.#...#.#',
      '#.##.##.#',
      '#.......#',
      '#########',
    ];
    expect(slowestReturn(trap)).toBeGreaterThan(900);
    expect(slowestReturn(trap)).toBeLessThan(1500);
  });
});

describe('the personal counters', () => {
  test.each(TURNINGS)(
    'a dot counts for the first waiting ghost alone, which leaves at its limit (%s)',
    (turning) => {
      const scene = new Scene({ maze: RING }, { turning });
      scene.board.house.dotCounters.inky.limit = 7;
      scene.board.house.dotCounters.clyde.limit = 8;
      scene.until(() => scene.score > 0);
      expect([counters(scene), waiting(scene)]).toEqual([
        [0, 1, 0],
        [Inky, Clyde],
      ]);
      expect([pairOf(scene.run(Left).pacMan.tile), counters(scene), scene.ghost(Inky).penState]).toEqual([
        [26, 6],
        [0, 7, 0],
        GetOut,
      ]);
      expect([pairOf(scene.run(Down).pacMan.tile), counters(scene), waiting(scene)]).toEqual([
        [29, 6],
        [0, 7, 3],
        [Clyde],
      ]);
      expect([pairOf(scene.run(Left).pacMan.tile), counters(scene), scene.ghost(Clyde).penState]).toEqual([
        [29, 1],
        [0, 7, 8],
        GetOut,
      ]);
    },
  );

  test.each([
    [1, [0, 0, 30, 60]],
    [2, [0, 0, 0, 50]],
    [3, [0, 0, 0, 0]],
  ])('on level %i their limits are %j', (level, limits) => {
    const { dotCounters } = new Scene({ level }).board.house;
    expect(GHOST_TYPES.map((type) => dotCounters[type].limit)).toEqual(limits);
  });

  test('a new level sets them to zero, and switches the global counter off', () => {
    const scene = new Scene({ maze: RING }).frames(100).goOn('new-life').goOn('next-level');
    expect([counters(scene), scene.board.house.globalCounter]).toEqual([[0, 0, 0], null]);
  });
});

describe('the global counter', () => {
  const afterDeath = () => new Scene({ maze: RING }).frames(100).goOn('new-life');

  test('after a lost life it releases Pinky at 7 and Inky at 17, and gives way at 32 to the old counters', () => {
    const scene = afterDeath();
    expect([6, 1, 9, 1, 14].map((dots) => feed(scene, dots).length)).toEqual([3, 2, 2, 1, 1]);
    expect([feed(scene, 1), scene.board.house.globalCounter, counters(scene)]).toEqual([
      [Clyde],
      null,
      [0, 7, 0],
    ]);
  });

  test('if Clyde is not waiting at 32 it stays on, and only Blinky still leaves at once after being eaten', () => {
    const scene = afterDeath();
    scene.ghost(Clyde).release();
    feed(scene, 33);
    for (const type of [Blinky, Pinky])
      restoreGhost(scene.ghost(type), { ...ghostSnapshot(scene.ghost(type)), penState: In });
    expect([feed(scene, 50), scene.board.house.globalCounter]).toEqual([[Pinky], 83]);
  });
});

describe('the no-dot timer', () => {
  test('every 240 frames without a dot it releases the first waiting ghost, if any, and starts again', () => {
    const scene = new Scene({ maze: RING });
    scene.until(() => scene.score === 70);
    expect(waiting(scene.frames(239))).toEqual([Inky, Clyde]);
    const story = [1, 240, 240].map((frames) => [
      waiting(scene.frames(frames)),
      scene.board.house.noDotTimer.value,
    ]);
    expect(story).toEqual([
      [[Clyde], 0],
      [[], 0],
      [[], 0],
    ]);
  });

  test('its limit is 180 from level 5 on, and a new life restarts it', () => {
    expect([4, 5, 19].map((level) => new Scene({ level }).board.house.noDotTimer.limit)).toEqual([
      240, 180, 180,
    ]);
    expect(new Scene({ house: { noDotTimer: 99 } }).goOn('new-life').board.house.noDotTimer.value).toBe(0);
  });
});
