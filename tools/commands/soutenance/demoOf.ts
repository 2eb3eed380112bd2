import { readFileSync } from 'node:fs';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { UserError } from '../../../src/storage/core/UserError.js';
import { EXPLAIN_MESSAGES } from '../../../src/view/core/explain/ExplainMessages.js';
import type { Language } from '../../../src/view/core/Language.js';
import { printable } from '../../../src/view/core/text/printable.js';
import type { ProjectCode } from '../../find/patterns/ProjectCode.js';
import type { Step } from '../../read/steps/Step.js';
import type { Demo } from '../../show/site/Demo.js';
import { loadProgram } from './loadProgram.js';
import { ProgramRecorder } from './ProgramRecorder.js';
import { SOUTENANCE_MESSAGES } from './SoutenanceMessages.js';
import { twoTurns } from './twoTurns.js';

/** Runs one of the kit's own steps, for what its site cannot read in the source. */
export async function demoOf(step: Step, code: ProjectCode, language: Language): Promise<Demo> {
  const { tour } = step.outline;
  if (tour === undefined)
    return {
      steps: [],
      script: readFileSync(packagePath('dist/steps', step.game, `step${step.number}.js`), 'utf8'),
    };
  try {
    const recorder = new ProgramRecorder(
      await loadProgram(step, tour),
      tour,
      code,
      EXPLAIN_MESSAGES[language],
    );
    return { steps: twoTurns(await recorder.record(), tour), script: null };
  } catch (failure) {
    throw new UserError(SOUTENANCE_MESSAGES[language].stepFails(step.number, printable(String(failure))));
  }
}
