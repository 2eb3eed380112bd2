import { expect, test } from '@jest/globals';
import * as api from '../../../../index.js';
import type { PookemonTypes } from '../../../../src/app/pookemon/api.js';
import { run } from '../../../support/run.js';

const pookemon = await api.loadGame<PookemonTypes>('pookemon');

test('the values that the package exports are those that it promises', () => {
  expect(Object.keys(api).toSorted().join(' ')).toBe(
    'EventPublisher Match PlainMachinery Random SPECTATOR SecretFilter SimpleView endWith loadGame lowest misread',
  );
});

test('simulate gives the report of the command', async () => {
  const { text } = await run(
    'simulate --players classic,random --games 5 --seed 3 --deck-size 4 --json'.split(' '),
  );
  const report = pookemon.simulate(['classic', 'random'], 5, { seed: 3, settings: { deckSize: 4 } });
  expect({ ...report, gamesPerSecond: 0 }).toEqual({ ...JSON.parse(text), gamesPerSecond: 0 });
});

test('a game played move by move is the one that play gives, and can be watched', () => {
  const game = pookemon.create({ seed: 9 });
  const kinds: string[] = [];
  game.watch(api.SPECTATOR, { update: ({ kind }) => kinds.push(kind) });
  game.start();
  const match = new api.Match(game, 9);
  while (!match.isOver()) match.playWith(pookemon.strategy('classic'));
  expect(game.result()).toEqual(pookemon.play(['classic', 'classic'], { seed: 9 }));
  expect(kinds[0]).toBe('game-started');
  expect(kinds.at(-1)).toBe('game-ended');
});

test('powers in the settings turn Phase 2 on and contradict Phase 1, as on the command line', () => {
  const settings = { powers: ['kamikaze'] };
  expect(pookemon.simulate(['classic', 'classic'], 1, { settings }).rules).toEqual(['phase2']);
  expect(() => pookemon.create({ settings, rules: ['phase1'] })).toThrow('need the variant phase2');
});

test('a wrong argument is named', async () => {
  await expect(api.loadGame('pokemon')).rejects.toThrow('Did you mean "pookemon"?');
  expect(() => pookemon.strategy('clasic')).toThrow('Did you mean "classic"?');
  expect(() => pookemon.create({ settings: { deckSize: 1 } })).toThrow('settings.deckSize: ');
  expect(() => pookemon.create({ rules: ['phase9'] })).toThrow('rules');
  expect(() => pookemon.create({ scenario: { players: 3 } })).toThrow('scenario.players: ');
  expect(() => pookemon.simulate(['classic'], 1)).toThrow('seats: ');
});
