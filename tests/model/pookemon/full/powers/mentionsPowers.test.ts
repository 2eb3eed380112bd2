import { expect, test } from '@jest/globals';
import { mentionsPowers } from '../../../../../src/model/pookemon/full/powers/mentionsPowers.js';
import type { Scenario } from '../../../../../src/model/pookemon/full/Scenario.js';
import { bearing, holding } from './powerScene.js';

const mentions = (scenario?: Scenario, powers?: string[]) =>
  mentionsPowers({ seed: 1, seats: 2, rules: [], settings: { deckSize: 5, powers }, scenario });

test('a list of powers asks for Phase 2, in the settings or in the scenario', () => {
  expect(mentions(undefined, ['fear'])).toBe(true);
  expect(mentions({ players: [], powers: ['fear'] })).toBe(true);
});

test.each(['field', 'hand', 'deck', 'discard'])('so does one card with a power in a %s', (pile) => {
  expect(mentions({ players: [{}, { [pile]: [{}, holding('fear')] }] })).toBe(true);
});

test('so does an effect', () => {
  expect(mentions({ players: [{ field: [null, bearing('poison')] }, {}] })).toBe(true);
});

test('plain cards and empty slots do not', () => {
  expect(mentions()).toBe(false);
  expect(mentions({ players: [{ field: [null, {}, bearing()] }, {}] })).toBe(false);
});
