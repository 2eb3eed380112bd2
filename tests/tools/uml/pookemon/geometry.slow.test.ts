import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { importedBy } from '../../../../tools/read/code/importedBy.js';
import { readFolder } from '../../../../tools/read/project/readFolder.js';
import { classModelOf, completeDiagram } from '../../../../tools/show/uml/diagrams/completeDiagram.js';
import { sheetsOf } from '../../../../tools/show/uml/diagrams/sheetsOf.js';
import { Scope } from '../../../../tools/find/Scope.js';
import { boxesOf, faultsOf, overlapsIn, pixelsOf, printsOnA3 } from '../geometry.js';
import { renderer } from '../renderer.js';

const { model } = await readFolder(packagePath('src'), (file) => readFileSync(file, 'utf8'));
const scopeOf = (step: number) => Scope.ofFolder(importedBy(`app/pookemon/steps/step${step}.ts`, model));

test.each([1, 2, 3])('the diagram of step %i fits 4,096 pixels, and no box covers another', async (step) => {
  const scope = scopeOf(step);
  const [svg = ''] = await renderer.render([{ name: 'classes', ...completeDiagram('classes', scope) }]);
  expect(boxesOf(svg)).toHaveLength(scope.own.length);
  expect(overlapsIn(svg)).toEqual([]);
  expect(Math.max(...pixelsOf(svg))).toBeLessThanOrEqual(4096);
});

test.each([3, 5])('each sheet of step %i prints on an A3 at 7 points, with no box covered', async (step) => {
  const sheets = sheetsOf(classModelOf(scopeOf(step)));
  expect(sheets.length).toBeGreaterThan(1);
  expect(await faultsOf(sheets, printsOnA3)).toEqual([]);
});
