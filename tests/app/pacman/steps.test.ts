import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../../../src/storage/core/packageRoot.js';

/** All that a step's entry imports, types included. The loop also visits the files that it adds. */
function filesOf(step: number) {
  const entry = packagePath(`src/app/pacman/steps/page/step${step}.ts`);
  const files = new Set([entry]);
  for (const file of files) {
    for (const [, name = ''] of readFileSync(file, 'utf8').matchAll(/from '(\.[^']+)\.js'/g))
      files.add(join(dirname(file), `${name}.ts`));
  }
  return [...files].filter((file) => file !== entry);
}

test.each([2, 3, 4])('step %i only adds files to the one before, its entry aside', (step) => {
  const before = filesOf(step - 1);
  const after = filesOf(step);
  expect(before.filter((file) => !after.includes(file))).toEqual([]);
  expect(after.length).toBeGreaterThan(before.length);
});
