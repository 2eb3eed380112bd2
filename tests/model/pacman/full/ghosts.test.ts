import { describe, expect, test } from '@jest/globals';
import { GHOST_TYPES } from '../../../../src/model/pacman/chase/GhostType.js';
import { GhostState } from '../../../../src/model/pacman/ghosts/GhostState.js';
import { Left, Right, RING } from '../board/play.js';
import { BLINKY, CLYDE, INKY } from '../chase/turnsOf.js';
import { on, pairOf, placedOut, Scene } from './scene.js';

const { Scatter, Chase, Frightened, FrightenedEnd, Dead } = GhostState;
const freezeTimetable = { freezeTimetable: true };

describe('moving', () => {
  test('the tunnel slows a frightened ghost, but neither eyes nor Pac-Man', () => {
    const inTunnel = (state: GhostState) =>
      new Scene({ pacMan: on(17, 25), ghosts: [{ type: BLINKY, ...on(17, 2), state }] });
    expect(inTunnel(Frightened).ghost(BLINKY).speed).toBe(50);
    expect(inTunnel(Dead).ghost(BLINKY).speed).toBe(126);
    expect(inTunnel(Dead).pacMan.speed).toBe(100);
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
  test('without BLINKY, Inky takes his own tile for it', () => {
    const scene = new Scene({ ghosts: [{ type: INKY, state: Chase, ...on(20, 10) }] });
    expect(pairOf(scene.ghost(INKY).target())).toEqual([32, 14]);
  });

  test('Clyde chases from eight tiles or more, and makes for his corner when he is nearer', () => {
    const targetFrom = (column: number) =>
      pairOf(
        new Scene({ pacMan: on(8, 1), ghosts: [{ type: CLYDE, state: Chase, ...on(8, column) }] })
          .ghost(CLYDE)
          .target(),
      );
    expect(targetFrom(9)).toEqual([8, 1]);
    expect(targetFrom(8)).toEqual([34, 0]);
  });

  test('the path that learn mode shows is the one that the ghost takes, and asking for it changes nothing', () => {
    const scene = new Scene({ ghosts: [{ type: BLINKY }] }, freezeTimetable).frames(3);
    const ghost = scene.ghost(BLINKY);
    const before = scene.game.snapshot();
    const path = ghost.path(20).map((tile) => String(pairOf(tile)));
    expect(scene.game.snapshot()).toEqual(before);
    const taken = new Set<string>();
    scene.until(() => taken.add(String(pairOf(ghost.tile))).size === 20);
    expect([...taken]).toEqual(path);
  });
});

describe('orders to reverse', () => {
  test.each([
    ['flashing begins', { fright: { framesLeft: 151 } }, Frightened, FrightenedEnd],
    ['fright ends in scatter', { fright: { framesLeft: 1 } }, FrightenedEnd, Scatter],
    ['fright ends in chase', { fright: { framesLeft: 1 }, timetable: 500 }, FrightenedEnd, Chase],
    ['it is eaten', { fright: { framesLeft: 300 }, pacMan: on(14, 13) }, Frightened, Dead],
    ['it is dead and the mode changes', { timetable: 419 }, Dead, Dead],
  ])('a ghost does not reverse when %s', (_, position, before, after) => {
    const scene = new Scene({
      ...position,
      ghosts: [{ ...placedOut(BLINKY), x: 110, state: before }],
    }).frames();
    expect(scene.ghost(BLINKY)).toMatchObject({ state: after, intention: Left });
  });
});

describe('Elroy', () => {
  const tilesWith = (dots: number) => {
    let kept = 0;
    return RING.map((signs) =>
      signs.replace(/[.o:]/g, (sign) => (kept++ < dots ? sign : sign === ':' ? '^' : '_')),
    );
  };

  test('Elroy reverses when scatter begins, but goes on aiming at Pac-Man', () => {
    const ghosts = [{ type: BLINKY, state: Chase }];
    const scene = new Scene({ maze: RING, tiles: tilesWith(15), timetable: 1619, ghosts }).frames();
    expect(scene.ghost(BLINKY)).toMatchObject({ state: Scatter, intention: Right });
    expect(scene.ghost(BLINKY).target()).toEqual(scene.pacMan.tile);
  });

  test('after a lost life Elroy waits until Clyde sets off, and not at all without Clyde', () => {
    const scene = new Scene({ maze: RING, tiles: tilesWith(5) }).goOn('new-life');
    const frames = scene.until(() => scene.ghost(BLINKY).elroy === 2);
    expect(frames).toEqual(3 * 240);
    expect(scene.ghost(CLYDE).penState).toBe('get-out');
    expect(
      new Scene({ maze: RING, tiles: tilesWith(5), ghosts: [{ type: BLINKY }] })
        .goOn('new-life')
        .ghost(BLINKY).elroy,
    ).toBe(2);
  });
});
