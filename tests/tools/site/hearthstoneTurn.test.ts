import { expect, test } from '@jest/globals';
import { createContainer } from '../../../src/app/core/createContainer.js';
import { hearthstoneLauncher } from '../../../src/app/hearthstone/hearthstoneLauncher.js';
import { hearthstoneGuide } from '../../../tools/guide/hearthstone/hearthstoneGuide.js';
import { DemoMaker } from '../../../tools/commands/soutenance/DemoMaker.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';

const demos = createContainer([hearthstoneLauncher], new ScriptedTerminal(), 'fr').get(DemoMaker);
const { steps } = await demos.demoOf('hearthstone', hearthstoneGuide.demonstration);
const told = (kind: string) =>
  steps.filter(({ action }) => action.kind === kind).map(({ sentence }) => sentence);

test('each transition says whose state changes, as the board calls it', () => {
  expect(told('transition')).toEqual([
    'a1 · SleepingState → ReadyState',
    'Vous · WaitingState → PlayingState',
    'a2 · SleepingState → ReadyState',
    'a1 · ReadyState → ExhaustedState',
    'a2 · ReadyState → ExhaustedState',
    'Vous · PlayingState → WaitingState',
  ]);
});

test('the only card made is the one drawn, and none of a copy of the game', () => {
  expect(told('creation')).toEqual(['Paladin a créé MinionCard · Champion frisselame (4 mana)']);
});
