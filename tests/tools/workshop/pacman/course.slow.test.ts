import { expect } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { courseOf, edit, read } from '../pupil.js';
import { testCourse } from '../testCourse.js';
import { testCreations } from '../testCreations.js';

const course = courseOf('pacman');

testCourse(course, (cwd) => {
  edit(join(cwd, 'start.js'), 'await open(page);', '');
  expect(String(execFileSync(process.execPath, ['start.js'], { cwd }))).toContain('index.html');
  expect(read(cwd, 'dist/game.js')).toContain('CorneringPacMan');
});
testCreations(course);
