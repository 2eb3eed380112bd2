import { describe, expect, test } from '@jest/globals';
import { GHOST_TYPES } from '../../../../src/model/pacman/chase/GhostType.js';
import { GhostPenState } from '../../../../src/model/pacman/ghosts/GhostPenState.js';
import { GhostState } from '../../../../src/model/pacman/ghosts/GhostState.js';
import { Left, Right, RING } from '../board/play.js';
import { CLYDE, INKY, PINKY } from '../chase/turnsOf.js';
import { Scene } from './scene.js';

const { GetOut, Out, GetIn } = GhostPenState;
const { Dead } = GhostState;
const counters = ({ board }: Scene) =>
  [PINKY, INKY, CLYDE].map((type) => board.house.dotCounters[type].value);

describe('going in and out', () => {
  test('a waiting ghost bobs between 134 and 144', () => {
    const scene = new Scene({ maze: RING });
    const heights = Array.from({ length: 100 }, () => scene.frames().ghost(CLYDE).y);
    expect(Math.min(...heights)).toBe(134);
    expect(Math.max(...heights)).toBe(144);
  });

  test('a ghost that was ordered to reverse comes out facing right, and only that once', () => {
    const scene = new Scene({ maze: RING, timetable: 419 });
    scene.until(() => scene.ghost(PINKY).penState === Out);
    expect(scene.game.snapshot().ghosts[1]).toMatchObject({ direction: Right, exitDirection: Left });
  });

  test('a ghost that is eaten as it leaves finishes leaving, and goes back in', () => {
    const scene = new Scene({
      maze: RING,
      ghosts: [{ type: PINKY, x: 112, y: 118, penState: GetOut, state: Dead }],
    });
    const stages = new Set<string>();
    scene.until(() => {
      stages.add(scene.ghost(PINKY).penState);
      return scene.ghost(PINKY).isDangerous;
    });
    expect([...stages]).toEqual([GetOut, Out, GetIn]);
  });
});

describe('the personal counters', () => {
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
    expect(counters(scene)).toEqual([0, 0, 0]);
    expect(scene.board.house.globalCounter).toBeNull();
  });
});

describe('the no-dot timer', () => {
  test('its limit is 180 from level 5 on, and a new life restarts it', () => {
    expect([4, 5, 19].map((level) => new Scene({ level }).board.house.noDotTimer.limit)).toEqual([
      240, 180, 180,
    ]);
    expect(new Scene({ house: { noDotTimer: 99 } }).goOn('new-life').board.house.noDotTimer.value).toBe(0);
  });
});
