import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { GAMES } from '../../../src/app/catalogue.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { gameOutline } from '../../../tools/read/steps/StepOutline.js';
import { readFolder } from '../../../tools/read/project/readFolder.js';
import { projectDiagrams } from '../../../tools/show/uml/listDiagrams.js';
import { faultsOf } from './geometry.js';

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
