import { expect, test } from '@jest/globals';
import { GAMES } from '../../../src/app/catalogue.js';
import { STEP_MESSAGES } from '../../../tools/commands/projects/StepMessages.js';
import { StepShelf } from '../../../tools/commands/projects/StepShelf.js';
import { Scope } from '../../../tools/find/Scope.js';
import { modelBelow } from '../../../tools/read/code/modelBelow.js';
import { MemoryTree } from '../../../tools/read/project/MemoryTree.js';
import { Project } from '../../../tools/read/project/Project.js';
import { stepProject } from '../../../tools/read/steps/stepProject.js';
import { classModelOf } from '../../../tools/show/uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../../../tools/show/uml/diagrams/sheetsOf.js';
import { faultsOf, printsOnA3 } from '../uml/geometry.js';

const shelf = new StepShelf(GAMES, STEP_MESSAGES.fr);

test.each(shelf.names)(
  'each class of %s is whole on one sheet, which prints on an A3 at 7 points',
  async (game) => {
    const { model } = await new Project(new MemoryTree(stepProject(shelf.last(game)))).code();
    const sheets = sheetsOf(classModelOf(Scope.ofFolder(modelBelow('src/', model))));
    const drawn = sheets.flatMap(({ own }) => own.map(({ type }) => type.id));
    expect(drawn.sort()).toEqual(model.types.map(({ id }) => id).sort());
    expect(await faultsOf(sheets, printsOnA3)).toEqual([]);
  },
);
