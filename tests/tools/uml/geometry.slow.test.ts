import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { GAMES } from '../../../src/app/catalogue.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { gameOutline } from '../../../tools/read/steps/StepOutline.js';
import { GameChoice } from '../../../tools/commands/rendu/games/GameChoice.js';
import { readFolder } from '../../../tools/read/project/readFolder.js';
import { readSources } from '../../../tools/read/code/readSources.js';
import { classModelOf, completeDiagram } from '../../../tools/show/uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../../../tools/show/uml/diagrams/sheetsOf.js';
import { projectDiagrams } from '../../../tools/show/uml/listDiagrams.js';
import { Scope } from '../../../tools/find/Scope.js';
import { faultsOf, printsOnA3 } from './geometry.js';

const { model } = await readFolder(packagePath('src'), (file) => readFileSync(file, 'utf8'));
const names = GAMES.map(({ name }) => name);

test('no box covers another, in any diagram of the project', async () => {
  expect(
    await faultsOf(
      projectDiagrams(
        model,
        names.map((name) => gameOutline(packagePath(), name)),
      ),
    ),
  ).toEqual([]);
}, 600_000);

test.each(GAMES)(
  'all that a rendu of $name holds is whole on one sheet, which prints on an A3 at 7 points',
  async (game) => {
    const choice = new GameChoice(game.name, names, game.isRealTime);
    const paths = model.files.map(({ path }) => path).filter((path) => !choice.leavesOut(`src/${path}`));
    const sources = paths.map((path) => [path, readFileSync(packagePath('src', path), 'utf8')] as const);
    const scope = Scope.ofFolder(readSources(Object.fromEntries(sources)));
    const sheets = sheetsOf(classModelOf(scope));

    const whole = sheets.flatMap(
      ({ text }) => text.match(/^ {2}(abstract )?(class|interface|enum) "/gm) ?? [],
    );
    const atRoot = scope.own.filter(({ file }) => !file.includes('/'));
    expect(whole).toHaveLength(scope.own.length - atRoot.length);
    expect(await faultsOf(sheets, printsOnA3)).toEqual([]);
    expect(await faultsOf([{ name: 'whole', ...completeDiagram('classes', scope) }])).toEqual([]);
  },
  600_000,
);
