import { expect, test } from '@jest/globals';
import { createContainer } from '../../../src/app/core/createContainer.js';
import { unoLauncher } from '../../../src/app/uno/unoLauncher.js';
import { unoGuide } from '../../../tools/guide/uno/unoGuide.js';
import { DemoMaker } from '../../../tools/commands/soutenance/DemoMaker.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';

test('the recorded turn plays a +2, whose composite runs the draws and then the skip', async () => {
  const demos = createContainer([unoLauncher], new ScriptedTerminal(), 'fr').get(DemoMaker);
  const { steps } = await demos.demoOf('uno', unoGuide.demonstration);
  const leaves = steps.flatMap(
    ({ calls }) => /CompositeEffect\.apply (\w+)/.exec(calls.join(' '))?.[1] ?? [],
  );
  expect(leaves).toEqual(['DrawEffect', 'SkipEffect']);
});
