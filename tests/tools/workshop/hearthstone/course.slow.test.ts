import { expect } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { courseOf } from '../pupil.js';
import { testCourse } from '../testCourse.js';
import { testCreations } from '../testCreations.js';

const course = courseOf('hearthstone');

testCourse(course, (cwd) => {
  const input = `${course.programOf(course.step(1)).typed.join('\n')}\n`.repeat(200);
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { cwd });
  expect(String(execFileSync(process.execPath, ['start.js', '--seed', '1'], { cwd, input }))).toMatch(
    /Joueur [12] a gagné/,
  );
});
testCreations(course);
