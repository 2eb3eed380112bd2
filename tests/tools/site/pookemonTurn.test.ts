import { expect, test } from '@jest/globals';
import { DemoMaker } from '../../../tools/commands/soutenance/DemoMaker.js';
import { createContainer } from '../../../src/app/core/createContainer.js';
import { pookemonLauncher } from '../../../src/app/pookemon/pookemonLauncher.js';
import { unpainted } from '../../../src/view/core/text/paint.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';

async function record(demonstration?: string) {
  const demos = createContainer([pookemonLauncher], new ScriptedTerminal(), 'fr').get(DemoMaker);
  const { steps } = await demos.demoOf('pookemon', demonstration);
  const transitions = steps
    .filter(({ action }) => action.kind === 'transition')
    .map(({ sentence }) => sentence);
  return {
    steps,
    transitions,
    story: steps.flatMap(({ news }) => news.map((line) => unpainted(line).trim())),
  };
}

test("the scenario's turn is recorded from the draw to the transition that ends it", async () => {
  const { transitions, story } = await record('renfort');
  expect(transitions[0]).toBe('DrawPhase → PlacementPhase');
  expect(transitions.slice(-2)).toEqual(['AttackPhase → EndOfTurnPhase', 'EndOfTurnPhase → DrawPhase']);
  expect(story.filter((line) => line.startsWith('Tour'))).toEqual(['Tour 11 · Vous']);
});

test('the factory ran at the deal, so it has no step in turn 11', async () => {
  const { steps } = await record('renfort');
  expect(steps.filter(({ action }) => action.kind === 'creation')).toEqual([]);
});

test('a step has the board of its instant, its own line of the journal, and the methods that were running', async () => {
  const { steps } = await record('renfort');
  const index = steps.findIndex(({ sentence }) => sentence.includes('notifie attacked'));
  const [move, attack] = steps.slice(index - 1);
  expect(move?.sentence).toBe('PookemonGame.play(Salamèche attaque Piafabec)');
  expect([move, attack].map((step) => /(\d+)\/200/.exec(unpainted(step?.board.join() ?? ''))?.[1])).toEqual([
    '40',
    '0',
  ]);
  expect(attack?.news.join()).toContain('Salamèche attaque Piafabec : 40 dégâts');
  expect(attack?.calls.join(' ')).toMatch(/PookemonGame\.play .*AttackPhase\.attack Board\.attack /);
});

test('with no scenario, the opening is left out and turn 1 is recorded', async () => {
  const { story } = await record();
  expect(story[0]).toBe('Tour 1 · Vous');
  expect(story.join()).not.toContain('Tour 2');
});
