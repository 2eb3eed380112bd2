import { expect } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { courseOf } from '../pupil.js';
import { testCourse } from '../testCourse.js';
import { testCreations } from '../testCreations.js';

const course = courseOf('pookemon');

testCourse(course, (cwd) => {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { cwd });
  const screen = execFileSync(process.execPath, ['start.js', '--seed', '1'], {
    cwd,
    input: '\n'.repeat(2000),
  });
  expect(String(screen)).toMatch(/ utilise .*Vous avez (gagné|perdu)/s);
});
testCreations(course);
