import { expect, test } from '@jest/globals';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startRepository } from '../../../tools/commands/workshop/startRepository.js';
import { Student } from '../rendu/Student.js';

test.each([
  ["a team's clone", false, { 'README.md': '' }],
  ['a clone that ignores it', true, { '.gitignore': 'jeu/' }],
  ['a clone of the kit', true, { 'package.json': '{}', 'src/app/catalogue.ts': '' }],
])('in %s, a new workshop is a repository of its own: %s', (_, isOwn, files) => {
  const { folder } = Student.with(files).clone().write({ 'jeu/package.json': '{}' });
  startRepository(join(folder, 'jeu'), '.workshop-1');
  expect(existsSync(join(folder, 'jeu/.git'))).toBe(isOwn);
});
