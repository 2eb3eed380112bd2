import { expect, test } from '@jest/globals';
import type { GameLauncher } from '../../../src/app/core/GameLauncher.js';
import { Call } from '../../../tools/commands/cli/Call.js';
import { CLI_MESSAGES } from '../../../tools/commands/cli/CliMessages.js';
import { shellLine } from '../../../tools/commands/cli/shellLine.js';
import { playCommandLine } from '../../../tools/commands/games/lab/playCommandLine.js';

const launcher = {
  name: 'any',
  options: [
    { name: 'turn-limit', kind: 'integer' },
    { name: 'heroes', kind: 'list' },
    { name: 'strict', kind: 'flag' },
  ],
  defaultSettings: () => ({ turnLimit: 0, heroes: [], strict: false }),
} as unknown as GameLauncher;

function commandFor(settings: object, players: string[], typed: Record<string, string[]> = {}) {
  const call = new Call(undefined, new Map(Object.entries(typed)), CLI_MESSAGES.en);
  const setup = {
    seed: 1,
    seats: 2,
    rules: ['x', 'y'],
    settings: { ...launcher.defaultSettings('play'), ...settings },
  };
  return playCommandLine({ launcher: { ...launcher, isRealTime: false }, call, setup }, players, '7');
}

test('a setting that a simulation changes by default is spelt out for play', () => {
  expect(commandFor({ turnLimit: 90 }, ['a', 'b'])).toBe(
    shellLine('pookemon play any --seed 7 --players a,b --turn-limit 90'.split(' ')),
  );
});

test('the options that were typed are passed on', () => {
  const typed = { rules: ['Y,X'], scenario: ['s.json'], heroes: ['m,w'], strict: [] };
  expect(commandFor({ heroes: ['m', 'w'], strict: true }, ['a', 'b'], typed)).toContain(
    shellLine('--rules x,y --scenario s.json --heroes m,w --strict'.split(' ')),
  );
});

test('a path stays one word for the shell', () => {
  expect(commandFor({}, ["./l'as $(x).ts", 'b'])).toContain(shellLine(['--players', "./l'as $(x).ts,b"]));
});
