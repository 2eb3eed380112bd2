import { expect, test } from '@jest/globals';
import type { MatchStart } from '../../../../src/controller/core/play/MatchStart.js';
import { RealTimeController } from '../../../../src/controller/core/realtime/RealTimeController.js';
import { StoredMatch } from '../../../../src/controller/core/realtime/StoredMatch.js';
import { timelineOf } from '../../../../src/controller/core/realtime/timelineOf.js';
import { Walker, type WalkerTypes } from '../../../model/core/realtime/Walker.js';

const setup = { seed: 1, seats: 1, rules: [], settings: {} };

function open(start: MatchStart<WalkerTypes> = { origin: 'new', setup }) {
  const timeline = timelineOf(start, { create: () => new Walker() }, null);
  const saves: [ticks: number, isFinished: boolean][] = [];
  const disk = { isBroken: false };
  const match = new StoredMatch<WalkerTypes>(start, timeline, {
    save: ({ current }, isFinished) => {
      if (disk.isBroken) return { kind: 'failed', problem: 'Full' };
      saves.push([current.ticks, isFinished]);
      return { kind: 'saved', path: 'game.json' };
    },
  });
  const controller = new RealTimeController(match);
  const watch = (seconds: number, hertz = 50) => {
    for (let frame = 0; frame < seconds * hertz; frame++) controller.advance(1000 / hertz);
  };
  return { controller, timeline, game: timeline.game, saves, watch, disk };
}

test.each([5, 30, 60, 144, 240])('the speed is the same on a screen of %i Hz', (hertz) => {
  const { game, watch } = open();
  watch(20, hertz);
  expect(game.ticks).toBe(200);
});

test.each([
  [0.3, 12],
  [20, 800],
])('at speed %d, four seconds are %i ticks', (speed, ticks) => {
  const { controller, game, watch } = open();
  controller.setSpeed(speed);
  watch(4);
  expect(game.ticks).toBe(ticks);
});

test('a long freeze of the machine is not caught up', () => {
  const { controller, game } = open();
  controller.advance(60_000);
  expect(game.ticks).toBe(3);
});

test('during a pause only a single step moves the game', () => {
  const { controller, game, watch } = open();
  controller.pause();
  watch(2);
  controller.step();
  controller.resume();
  watch(1);
  expect(game.ticks).toBe(11);
});

test('a match is saved every three seconds, at a pause and at its end, but not when nothing has happened', () => {
  const { controller, saves, watch } = open();
  controller.save();
  watch(7);
  controller.pause();
  watch(7);
  controller.resume();
  controller.play({ pace: 1000 });
  watch(7);
  expect(saves).toEqual([
    [30, false],
    [60, false],
    [70, false],
    [71, true],
  ]);
});

test('a save that failed is tried again during the pause, until it succeeds', () => {
  const { controller, saves, watch, disk } = open();
  disk.isBroken = true;
  watch(1);
  controller.pause();
  watch(7);
  disk.isBroken = false;
  watch(7);
  expect(saves).toEqual([[10, false]]);
});

test('on a page, each frame lets time pass, and hiding it pauses and saves', () => {
  const { controller, game, saves } = open();
  let hide: () => void = () => undefined;
  controller.runOn({
    onFrame: (draw) => {
      draw(200);
    },
    onHidden: (leave) => (hide = leave),
  });
  hide();
  expect(game.ticks).toBe(2);
  expect(controller.isPaused).toBe(true);
  expect(saves).toEqual([[2, false]]);
});

test("a replay ignores the viewer's moves, and can be rewound", () => {
  const played = open();
  played.watch(5);
  const { controller, game, watch } = open({ origin: 'replayed', setup, record: played.timeline.record() });
  controller.play({ pace: 7 });
  watch(9);
  expect(game.snapshot()).toEqual(played.game.snapshot());
  controller.rewind(2);
  expect(game.ticks).toBe(30);
});
