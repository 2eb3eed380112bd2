import { expect, jest, test } from '@jest/globals';
import { GardenController } from '../../../src/controller/pvz/GardenController.js';
import { Game } from '../../../src/model/pvz/Game.js';
import { JsonFiles } from '../../../src/storage/pvz/JsonFiles.js';
import type { Display } from '../../../src/view/core/realtime/Display.js';
import type { GardenView } from '../../../src/view/pvz/GardenView.js';
import { Journal } from '../../../src/view/pvz/Journal.js';
import { describeRefusal } from '../../../src/view/pvz/words.js';
import { TestManager } from '../../model/pvz/dayGarden.js';

/** A controller with a view that only remembers, and a clock that the test turns. */
function show() {
  const seen = { message: '', file: '' };
  const view: GardenView = {
    initialize: jest.fn(),
    draw: jest.fn(),
    clearLog: jest.fn(),
    showRefusal: (refusal) => (seen.message = describeRefusal(refusal)),
    showMessage: (text) => (seen.message = text),
    offerFile: (_name, text) => (seen.file = text),
  };
  let onFrame: (milliseconds: number) => void = jest.fn();
  const display: Display = { onFrame: (draw) => (onFrame = draw), onHidden: jest.fn() };
  const manager = new TestManager();
  const game = new Game(manager);
  const journal = new Journal();
  const controller = new GardenController(game, view, new JsonFiles(manager), display, [journal]);
  controller.run();
  controller.choose('sunflower');
  controller.begin();
  const waitASecond = () => {
    for (let frame = 0; frame < 60; frame++) onFrame(1000 / 60);
  };
  return { controller, game, manager, journal, seen, waitASecond };
}

test('a packet and a tile make a move, and a refusal says why', () => {
  const { controller, journal, seen } = show();
  for (const column of [0, 1]) {
    controller.choose('sunflower');
    controller.clickTile({ row: 1, column });
  }
  expect(journal.lines).toEqual(['Tournesol prend racine, rangée 2.']);
  expect(seen.message).toBe('Tournesol : prêt dans 8 s.');
});

test('a second is 100 ticks, 500 at speed, and none in a pause', () => {
  const { controller, manager, waitASecond } = show();
  waitASecond();
  expect(manager.now).toBe(100);
  controller.toggleSpeed();
  waitASecond();
  expect(manager.now).toBe(600);
  controller.togglePause();
  waitASecond();
  expect(manager.now).toBe(600);
});

test('a loaded game opens in a pause, and a bad file leaves the game as it is', () => {
  const { controller, manager, seen, waitASecond } = show();
  waitASecond();
  controller.save();
  waitASecond();
  controller.load(seen.file.slice(0, 50));
  expect(seen.message).toContain('Sauvegarde refusée');
  expect(manager.now).toBe(200);
  controller.load(seen.file);
  waitASecond();
  expect(manager.now).toBe(100);
});

test('new settings wait for the next game', () => {
  const { controller, game } = show();
  controller.openSettings('{ "startingSun": 700 }');
  expect(game.sun).toBe(50);
  controller.newGame();
  expect(game.sun).toBe(700);
});
