import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { unoLauncher } from '../../../src/app/uno/unoLauncher.js';
import { BOX } from '../../../src/model/uno/cards/faces.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { drawnTransitions, playedTransitions } from './playedTransitions.js';

test("the transitions seen in play are those of UNO's state diagram", async () => {
  const setup = (seed: number, scenario?: object) => ({
    seed,
    seats: 3,
    rules: [],
    settings: { targetScore: 200 },
    scenario,
  });
  // All the cards are in the hands, and the first player has none that fits: they can only pass.
  const others = BOX.filter((name) => !['red 0', 'blue 0', 'green 0'].includes(name));
  const stuck = {
    discardPile: ['red 0'],
    players: [
      { hand: ['green 1'] },
      { hand: ['blue 0', 'green 0'] },
      { hand: others.toSpliced(others.indexOf('green 1'), 1) },
    ],
  };
  const setups = [setup(1, stuck), ...Array.from({ length: 30 }, (_, seed) => setup(seed))];
  expect(await playedTransitions(unoLauncher, setups, 'Phase', 'adaptive')).toEqual(
    drawnTransitions('uno/states-round-phase'),
  );
});

test('a game starts with the deal, though a later round leads back to it', () => {
  expect(readFileSync(packagePath('uml/uno/states-round-phase.puml'), 'utf8')).toMatch(/^\[\*\] --> Deal$/m);
});
