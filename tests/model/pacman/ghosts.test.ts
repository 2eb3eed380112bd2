import { describe, expect, test } from '@jest/globals';
import { GhostPenState } from '../../../src/model/pacman/ghosts/GhostPenState.js';
import { GhostState } from '../../../src/model/pacman/ghosts/GhostState.js';
import { GHOST_TYPES } from '../../../src/model/pacman/ghosts/GhostType.js';
import type { Direction } from '../../../src/model/pacman/maze/Direction.js';
import { CLASSIC_MAZE } from '../../../src/model/pacman/maze/mazes.js';
import {
  allGhostsWith,
  Blinky,
  Clyde,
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
  Up,
  withTiles,
} from './scene.js';

const { Scatter, Chase, Frightened, FrightenedEnd, Dead } = GhostState;
const freezeTimetable = { freezeTimetable: true };

describe('moving', () => {
  test('Blinky sets off at once, and Pinky is leaving after one frame', () => {
    const scene = new Scene().frames();
    expect([scene.ghost(Blinky).x, scene.ghost(Pinky).penState]).toEqual([111.06, 'get-out']);
    expect(scene.frames().ghost(Blinky).x).toBe(110.12);
  });

  test('a ghost takes the exit that is nearest to its target, and turns exactly on the centre', () => {
    const scene = new Scene({ ghosts: allGhostsWith({ type: Blinky, state: Chase }) }, freezeTimetable);
    expect(scene.turnsOf(Blinky, 3)).toEqual([
      [Down, 14, 9],
      [Left, 23, 9],
      [Down, 23, 6],
    ]);
  });

  test('ties go to up, then left, then down', () => {
    const { navigator } = new Scene().ghost(Blinky);
    const tile = { row: 8, column: 6 };
    const choice = (heading: Direction, mayGoUp = true) =>
      navigator.towards(tile, { tile, heading }, mayGoUp);
    expect([choice(Left), choice(Down), choice(Right, false)]).toEqual([Up, Left, Down]);
  });

  test('a hunting ghost does not go up from a no-up tile, however near its target', () => {
    const scene = new Scene(
      { pacMan: { x: 208, y: 35 }, ghosts: [{ type: Blinky, state: Chase }] },
      freezeTimetable,
    );
    scene.until(() => scene.ghost(Blinky).tile.column === 11, 40);
    expect([scene.ghost(Blinky).tile.row, scene.ghost(Blinky).direction]).toEqual([14, Left]);
  });

  test('frightened ghosts and eyes ignore the no-up rule', () => {
    const exitsOf = (state: GhostState) => {
      const ghost = new Scene({ ghosts: [{ type: Blinky, state }] }).ghost(Blinky);
      const junction = { tile: { row: 26, column: 12 }, heading: Left };
      return new Set(Array.from({ length: 20 }, () => ghost.mode.chooseExit(ghost, junction)));
    };
    expect([Scatter, Frightened, Dead].map(exitsOf)).toEqual([
      new Set([Left]),
      new Set([Up, Left]),
      new Set([Up]),
    ]);
  });

  test.each([undefined, 150])('a frightened ghost never turns back (step %s)', (step) => {
    const scene = new Scene({ maze: RING, ghosts: [{ type: Blinky, state: Frightened }] });
    const turns = scene.turnsOf(Blinky, 4, () => {
      scene.ghost(Blinky).nextMove(step);
    });
    expect(turns).toEqual([
      [Down, 14, 9],
      [Right, 20, 9],
      [Up, 20, 18],
      [Left, 14, 18],
    ]);
  });

  test('a frightened ghost draws one of four directions evenly, and takes the next clockwise for the way back', () => {
    const { navigator } = new Scene().ghost(Blinky);
    const draws = Array.from({ length: 2000 }, () =>
      navigator.atRandom({ tile: { row: 8, column: 6 }, heading: Up }),
    );
    const shares = [Up, Right, Down, Left].map((way) => draws.filter((draw) => draw === way).length / 2000);
    expect(shares).toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.25, 1), 0, expect.closeTo(0.5, 1)]);
  });

  test('in a dead end a ghost turns back', () => {
    const scene = new Scene({ maze: withTiles(CLASSIC_MAZE, '#', [14, 10]) });
    expect(scene.turnsOf(Blinky, 1)).toEqual([[Right, 14, 11]]);
  });

  test.each([
    [1, 50],
    [4, 57],
  ])('on level %i a ghost slows to %i in the frame in which it enters a tunnel', (level, speed) => {
    const scene = new Scene({ level, maze: withTiles(CLASSIC_MAZE, '~', [14, 12]) });
    scene.until(() => scene.ghost(Blinky).tile.column === 12);
    expect(scene.ghost(Blinky).speed).toBe(speed);
  });

  test('the tunnel slows a frightened ghost, but neither eyes nor Pac-Man', () => {
    const inTunnel = (state: GhostState) =>
      new Scene({ pacMan: on(17, 25), ghosts: [{ type: Blinky, ...on(17, 2), state }] });
    expect([
      inTunnel(Frightened).ghost(Blinky).speed,
      inTunnel(Dead).ghost(Blinky).speed,
      inTunnel(Dead).pacMan.speed,
    ]).toEqual([50, 126, 100]);
  });

  describe.each([
    [Left, 1, 26],
    [Right, 26, 1],
  ])('going %s', (direction, from, to) => {
    test('Pac-Man comes out at the other end of the tunnel', () => {
      const scene = new Scene({ pacMan: { ...on(17, from), direction }, ghosts: [] });
      expect(pairOf(scene.frames(24).pacMan.tile)).toEqual([17, to]);
    });

    test.each(
      GHOST_TYPES.flatMap((type) => [Scatter, Frightened, Dead].map((state) => [type, state] as const)),
    )('so does %s (%s)', (type, state) => {
      const scene = new Scene({ ghosts: [{ type, state, ...on(17, from), direction }] });
      expect(pairOf(scene.frames(state === Dead ? 19 : 48).ghost(type).tile)).toEqual([17, to]);
    });
  });
});

describe('targets', () => {
  const targetsIn = (state: GhostState) =>
    new Scene({ ghosts: GHOST_TYPES.map((type) => ({ type, state })) }).board.ghosts.map((ghost) =>
      pairOf(ghost.target()),
    );

  test("a ghost's target depends on its mode", () => {
    expect(targetsIn(Scatter)).toEqual([
      [0, 25],
      [0, 2],
      [34, 27],
      [34, 0],
    ]);
    expect([...targetsIn(Frightened), ...targetsIn(FrightenedEnd)]).toEqual(Array(8).fill(null));
    expect(targetsIn(Dead)).toEqual(Array(4).fill([14, 13]));
  });

  test.each([
    [
      Blinky,
      [
        [26, 14],
        [26, 13],
        [26, 13],
        [26, 13],
        [26, 13],
      ],
    ],
    [
      Pinky,
      [
        [26, 10],
        [26, 9],
        [26, 17],
        [30, 13],
        [22, 9],
      ],
    ],
    [
      Inky,
      [
        [38, 10],
        [38, 9],
        [38, 17],
        [42, 13],
        [34, 9],
      ],
    ],
  ])(
    "%s's chase target follows the way that Pac-Man faces, with the arcade's slip when it is up",
    (type, expected) => {
      const scene = new Scene(
        { ghosts: allGhostsWith({ ...placedOut(type), state: Chase }) },
        freezeTimetable,
      );
      const first = scene.ghost(type).target();
      scene.frames(8);
      const later = [Left, Right, Down, Up].map((direction) => {
        scene.pacMan.direction = direction;
        return scene.ghost(type).target();
      });
      expect([first, ...later].map(pairOf)).toEqual(expected);
    },
  );

  test('without Blinky, Inky takes his own tile for it', () => {
    const scene = new Scene({ ghosts: [{ type: Inky, state: Chase, ...on(20, 10) }] });
    expect(pairOf(scene.ghost(Inky).target())).toEqual([32, 14]);
  });

  test('Clyde chases from eight tiles or more, and makes for his corner when he is nearer', () => {
    const targetFrom = (column: number) =>
      pairOf(
        new Scene({ pacMan: on(8, 1), ghosts: [{ type: Clyde, state: Chase, ...on(8, column) }] })
          .ghost(Clyde)
          .target(),
      );
    expect([targetFrom(9), targetFrom(8)]).toEqual([
      [8, 1],
      [34, 0],
    ]);
  });

  test('the path that learn mode shows is the one that the ghost takes, and asking for it changes nothing', () => {
    const scene = new Scene({ ghosts: [{ type: Blinky }] }, freezeTimetable).frames(3);
    const [ghost, before] = [scene.ghost(Blinky), scene.game.snapshot()];
    const path = ghost.path(20).map((tile) => String(pairOf(tile)));
    expect(scene.game.snapshot()).toEqual(before);
    const taken = new Set<string>();
    scene.until(() => taken.add(String(pairOf(ghost.tile))).size === 20);
    expect([...taken]).toEqual(path);
  });
});

describe('orders to reverse', () => {
  test('a change from scatter to chase turns a ghost round at its next centre', () => {
    const scene = new Scene({ timetable: 419 }).frames();
    expect(scene.ghost(Blinky)).toMatchObject({
      state: Chase,
      direction: Left,
      intention: Right,
      exitDirection: Left,
    });
    expect(scene.turnsOf(Blinky, 1)).toEqual([[Right, 14, 13]]);
  });

  test.each([
    ['flashing begins', { fright: { framesLeft: 151 } }, Frightened, FrightenedEnd],
    ['fright ends in scatter', { fright: { framesLeft: 1 } }, FrightenedEnd, Scatter],
    ['fright ends in chase', { fright: { framesLeft: 1 }, timetable: 500 }, FrightenedEnd, Chase],
    ['it is eaten', { fright: { framesLeft: 300 }, pacMan: on(14, 13) }, Frightened, Dead],
    ['it is dead and the mode changes', { timetable: 419 }, Dead, Dead],
  ])('a ghost does not reverse when %s', (_, position, before, after) => {
    const scene = new Scene({
      ...position,
      ghosts: [{ ...placedOut(Blinky), x: 110, state: before }],
    }).frames();
    expect(scene.ghost(Blinky)).toMatchObject({ state: after, intention: Left });
  });

  test.each([GhostPenState.In, GhostPenState.GetIn, GhostPenState.GetOut])(
    'a ghost of the house (%s) will leave by the right instead, however many orders it gets',
    (penState) => {
      const ghost = new Scene({ ghosts: [{ type: Inky, penState }] }).ghost(Inky);
      const sides = [1, 2].map(() => {
        ghost.reverse();
        return ghost.exitDirection;
      });
      expect([sides, ghost.intention]).toEqual([[Right, Right], Up]);
    },
  );
});

describe('Elroy', () => {
  const FEW = RING.map((signs, row) =>
    signs.replace(/[.o:]/g, (sign, column: number) => (row === 26 || column === 6 ? sign : '_')),
  );
  const tilesWith = (dots: number) => {
    let kept = 0;
    return RING.map((signs) =>
      signs.replace(/[.o:]/g, (sign) => (kept++ < dots ? sign : sign === ':' ? '^' : '_')),
    );
  };

  test('Blinky speeds up with 20 dots left and again with 10, and no other ghost does', () => {
    const scene = new Scene({ maze: RING, tiles: FEW });
    expect([scene.dots, scene.run(Left, Right, Left).dots]).toEqual([46, 32]);
    scene.ask(Up);
    const stages = [21, 20, 11, 10].map((dots) => {
      scene.until(() => scene.dots === dots);
      return [scene.ghost(Blinky).elroy, scene.ghost(Blinky).speed, scene.ghost(Pinky).speed];
    });
    expect(stages).toEqual([
      [0, 94, 94],
      [1, 100, 94],
      [1, 100, 94],
      [2, 114, 94],
    ]);
  });

  test('Elroy reverses when scatter begins, but goes on aiming at Pac-Man', () => {
    const ghosts = [{ type: Blinky, state: Chase }];
    const scene = new Scene({ maze: RING, tiles: tilesWith(15), timetable: 1619, ghosts }).frames();
    expect(scene.ghost(Blinky)).toMatchObject({ state: Scatter, intention: Right });
    expect(scene.ghost(Blinky).target()).toEqual(scene.pacMan.tile);
  });

  test('after a lost life Elroy waits until Clyde sets off, and not at all without Clyde', () => {
    const scene = new Scene({ maze: RING, tiles: tilesWith(5) }).goOn('new-life');
    const frames = scene.until(() => scene.ghost(Blinky).elroy === 2);
    expect([frames, scene.ghost(Clyde).penState]).toEqual([3 * 240, 'get-out']);
    expect(
      new Scene({ maze: RING, tiles: tilesWith(5), ghosts: [{ type: Blinky }] })
        .goOn('new-life')
        .ghost(Blinky).elroy,
    ).toBe(2);
  });
});
