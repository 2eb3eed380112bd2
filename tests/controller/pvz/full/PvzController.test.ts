import { expect, test } from '@jest/globals';
import { Container, ContainerModule } from 'inversify';
import 'reflect-metadata';
import { bindPvzModel } from '../../../../src/app/pvz/pvzModel.js';
import type { MatchStart } from '../../../../src/controller/core/play/MatchStart.js';
import type { SavedGame } from '../../../../src/controller/core/realtime/MatchSource.js';
import { StoredMatch } from '../../../../src/controller/core/realtime/StoredMatch.js';
import type { TimedMatch } from '../../../../src/controller/core/realtime/TimedMatch.js';
import { timelineOf } from '../../../../src/controller/core/realtime/timelineOf.js';
import { PvzController } from '../../../../src/controller/pvz/full/PvzController.js';
import { MACHINERY } from '../../../../src/model/core/Machinery.js';
import { PlainMachinery } from '../../../../src/model/core/PlainMachinery.js';
import { PvzGameFactory } from '../../../../src/model/pvz/full/PvzGameFactory.js';
import { type PvzSettings, USUAL_SETTINGS } from '../../../../src/model/pvz/full/PvzSettings.js';
import type { PvzTypes } from '../../../../src/model/pvz/full/PvzTypes.js';
import type { Scenario } from '../../../../src/model/pvz/full/Scenario.js';
import { RandomStrategy } from '../../../../src/model/pvz/full/strategies/RandomStrategy.js';
import type { Frame } from '../../../../src/view/pvz/full/screen/Frame.js';

const container = new Container({ autobind: true });
container.bind(MACHINERY).to(PlainMachinery);
container.load(
  new ContainerModule(({ bind }) => {
    bindPvzModel(bind);
  }),
);
const games = container.get(PvzGameFactory);

const POOL: Scenario = { terrain: 'pool', packets: ['peashooter', 'melon-pult'], sun: 100 };

/** A controller between a view that takes notes and saves that stay in memory. */
function openPage(scenario?: Scenario, strategy: RandomStrategy | null = null) {
  const seen = { events: [] as string[], refusals: [] as string[], autosaves: 0, isServerUp: true };
  const frames: Frame[] = [];
  const copies: SavedGame<PvzTypes>[] = [];
  const open = (start: MatchStart<PvzTypes>): TimedMatch<PvzTypes> =>
    new StoredMatch(start, timelineOf(start, games, strategy), {
      save: () => ({ kind: 'saved', path: String(++seen.autosaves) }),
    });
  const setupWith = (settings?: Partial<PvzSettings>) => ({
    seed: 1,
    seats: 1,
    rules: [],
    settings: { ...USUAL_SETTINGS, ...settings },
  });
  const controller = new PvzController(
    {
      canSave: true,
      first: () => open({ origin: 'new', setup: { ...setupWith(), ...(scenario && { scenario }) } }),
      another: (settings) => open({ origin: 'new', setup: setupWith(settings) }),
      savedGames: () =>
        Promise.resolve(seen.isServerUp ? copies : { kind: 'failed', problem: 'server-gone' }),
      keepCopy: ({ setup, timeline }) => {
        const record = timeline.record();
        copies.push({
          savedAt: '',
          isCopy: true,
          position: record.current,
          open: () => Promise.resolve(open({ origin: 'resumed', setup, record })),
        });
        return Promise.resolve({ kind: 'saved', path: 'copy.json' });
      },
    },
    {
      listen: () => undefined,
      reset: () => undefined,
      showSaveReport: () => undefined,
      showProblem: (problem) => void seen.refusals.push(problem),
      draw: (frame) => void frames.push(frame),
      update: ({ kind }) => void seen.events.push(kind),
      showRefusal: ({ kind }) => void seen.refusals.push(kind),
    },
  );
  const after = (seconds: number) => {
    for (let step = 0; step <= seconds * 10; step++) controller.advance(step === 0 ? 0 : 100);
    return frames.at(-1) as Frame;
  };
  const use = (row: number, column: number) => {
    controller.pointAt({ row, column });
    controller.useTool();
  };
  return { controller, seen, after, use };
}

test('a packet and a tile make a move, whose result the next frame shows', () => {
  const { controller, after, use } = openPage(POOL);
  controller.take('peashooter');
  use(0, 3);
  const { game, tool } = after(0);
  expect(game.plants).toMatchObject([{ row: 0, column: 3 }]);
  expect(game.sun).toBe(0);
  expect(tool).toBeNull();
});

test('the view hears of what leaves no trace in the garden', () => {
  const { controller, seen, use } = openPage({ ...POOL, plants: [{ name: 'wall-nut', row: 0, column: 0 }] });
  controller.take('shovel');
  use(0, 0);
  expect(seen.events).toEqual(['plant-lost']);
});

test('a refused tile gives its reason, costs nothing and leaves the packet in hand', () => {
  const { controller, seen, after, use } = openPage(POOL);
  controller.take('peashooter');
  use(2, 0);
  expect(seen.refusals).toEqual(['needs-lily-pad']);
  expect(after(0)).toMatchObject({ tool: 'peashooter', game: { sun: 100 } });
});

test('a packet that is too dear cannot be taken, and taking one twice puts it down', () => {
  const { controller, seen, after } = openPage(POOL);
  controller.take('melon-pult');
  expect(after(0).tool).toBeNull();
  expect(seen.refusals).toEqual(['not-enough-sun']);
  controller.take('peashooter');
  controller.take('peashooter');
  expect(after(0).tool).toBeNull();
});

test('a packet taken before any tile is aimed at brings up the cursor', () => {
  const { controller, after } = openPage(POOL);
  controller.take('peashooter');
  expect(after(0).cursor).toEqual({ row: 2, column: 0 });
});

test('a pause keeps one copy, however often it is asked for', async () => {
  const { controller, after } = openPage(POOL);
  for (let pause = 0; pause < 2; pause++) {
    after(1);
    controller.togglePause();
    await Promise.all([controller.keepCopy(), controller.keepCopy()]);
    controller.togglePause();
  }
  await controller.showSaves();
  expect(after(0).saves.map(({ position }) => position.ticks)).toEqual([100, 200]);
});

test('under a strategy, the user chooses the terrain at the main menu, and the strategy does the rest', () => {
  const { controller, after } = openPage(POOL, new RandomStrategy());
  controller.startAgain(null);
  expect(after(10).screen).toBe('terrains');
  controller.chooseTerrain('roof');
  expect(after(10)).toMatchObject({ screen: 'garden', game: { terrain: { name: 'roof' } } });
});

test('the cursor stays on the lawn', () => {
  const { controller, after } = openPage(POOL);
  for (let step = 0; step < 12; step++) controller.moveCursor(1, 1);
  expect(after(0).cursor).toEqual({ row: 5, column: 8 });
});

test('a second is 30 ticks at x0.3, 100 at x1 and 2,000 at x20', () => {
  const ticks = [0.3, 1, 20].map((speed) => {
    const { controller, after } = openPage(POOL);
    controller.setSpeed(speed);
    return after(1).game.now;
  });
  expect(ticks).toEqual([30, 100, 2000]);
});

test('looking away pauses and saves, and nothing moves or is planted in a pause', () => {
  const { controller, seen, after, use } = openPage(POOL);
  after(1);
  controller.take('peashooter');
  controller.lookAway();
  use(0, 0);
  expect(after(1)).toMatchObject({ screen: 'pause', game: { now: 100, plants: [] } });
  expect(seen.autosaves).toBe(1);
});

test('reading the first menu leaves no file, and pauses nothing', () => {
  const { controller, seen, after } = openPage();
  after(10);
  controller.lookAway();
  expect(after(0).screen).toBe('terrains');
  expect(seen.autosaves).toBe(0);
});

test('a loaded game opens in a pause, and continues identically', async () => {
  const { controller, after } = openPage(POOL);
  after(20);
  await controller.keepCopy();
  after(20);
  const future = controller.match.timeline.game.snapshot();
  await controller.showSaves();
  await controller.load(0);
  expect(after(0)).toMatchObject({ screen: 'pause', game: { now: 2000 } });
  controller.togglePause();
  after(20);
  expect(controller.match.timeline.game.snapshot()).toEqual(future);
});

test('once the command has been stopped, the player is told so instead of seeing an empty list', async () => {
  const { controller, seen, after } = openPage();
  seen.isServerUp = false;
  await controller.showSaves();
  expect(after(0).screen).toBe('terrains');
  expect(seen.refusals).toEqual(['server-gone']);
});

test('after an ending, the player goes back to the same terrain or to the first menu', () => {
  const { controller, after } = openPage({
    ...POOL,
    mowers: [],
    zombies: [{ name: 'normal', row: 0, x: -1 }],
  });
  expect(after(4).screen).toBe('defeat');
  controller.startAgain('pool');
  expect(after(0)).toMatchObject({ screen: 'plants', game: { terrain: { name: 'pool' } } });
  controller.startAgain(null);
  expect(after(0).screen).toBe('terrains');
});
