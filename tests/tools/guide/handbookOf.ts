import { GAMES } from '../../../src/app/catalogue.js';
import { createContainer } from '../../../src/app/core/createContainer.js';
import type { Language } from '../../../src/view/core/Language.js';
import { HandbookSource } from '../../../tools/commands/projects/HandbookSource.js';
import { StepShelf } from '../../../tools/commands/projects/StepShelf.js';
import type { Step } from '../../../tools/read/steps/Step.js';
import { ScriptedTerminal } from '../../support/ScriptedTerminal.js';

const shelf = createContainer(GAMES, new ScriptedTerminal(), 'fr').get(StepShelf);

export const STEPS = shelf.names.flatMap((game) => shelf.all(game));
export const LAST_STEPS = shelf.names.map((game) => shelf.last(game));

export function handbookOf(subject: Step | string, language: Language = 'fr') {
  return createContainer(GAMES, new ScriptedTerminal(), language).get(HandbookSource).read(subject);
}
