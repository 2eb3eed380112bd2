import { expect, test } from '@jest/globals';
import { DEFAULT_SETTINGS } from '../../../src/model/pvz/Settings.js';
import { JsonFiles } from '../../../src/storage/pvz/JsonFiles.js';
import { dayGarden, TestManager } from '../../model/pvz/dayGarden.js';

const files = new JsonFiles(new TestManager());

test('a game that is saved at any moment, and loaded into another, goes on identically', () => {
  const first = dayGarden({ firstWaveDelay: 1, skySunRate: 100, waveSize: 300 });
  const second = dayGarden({}, 2);
  for (const [column, { name }] of first.game.menu.entries()) first.plant(name, column);
  while (first.game.phaseName === 'defence') {
    second.game.restore(files.readSave(files.writeSave(first.game.createMemento())));
    first.wait(3.7);
    second.wait(3.7);
    expect(second.game.createMemento()).toEqual(first.game.createMemento());
  }
  expect(files.readSave(files.writeSave(first.game.createMemento())).phase).toBe('defeat');
});

test('a setting that is left out takes its default', () => {
  expect(files.readSettings('{ "waves": 5 }')).toEqual({ ...DEFAULT_SETTINGS, waves: 5 });
});

test.each([
  ['{ "waves": 0 }', '« waves » : il faut un entier de 1 à 100'],
  ['{ "waves": "5" }', '« waves » : il faut un entier'],
  ['{ "wave": 5 }', '« wave » : cette clé est inconnue'],
  ['3', 'il faut un objet'],
  ['{ "waves": 5', "ce n'est pas du JSON"],
])('bad settings are refused with their cause: %s', (text, cause) => {
  expect(() => files.readSettings(text)).toThrow(cause);
});

test.each([
  ['"row": 4', '"row": 5', '« garden.mowers.4.row » : il faut un entier de 0 à 4'],
  ['"chomper"', '"oak"', "« garden.packets.6.plant » : il faut l'un de ces noms"],
  ['"now": 0,', '', '« garden.now » : cette clé manque'],
])('a save in which %s became %s is refused with its cause', (before, after, cause) => {
  const text = files.writeSave(dayGarden().game.createMemento());
  expect(() => files.readSave(text.replace(before, after))).toThrow(cause);
});
