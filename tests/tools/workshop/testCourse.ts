import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withBlanks } from '../../../tools/commands/workshop/course/blanks.js';
import type { Course } from '../../../tools/commands/workshop/course/Course.js';
import type { CodeTask } from '../../../tools/commands/workshop/course/Task.js';
import { runTests } from '../../../tools/commands/workshop/verdict/runTests.js';
import { runBuilt, scratch } from '../../support/run.js';
import { runIn } from '../runIn.js';
import { install, read, solve, workshopIn } from './pupil.js';
import { Examiner } from '../../../tools/commands/workshop/verdict/Examiner.js';
import { WORKSHOP_MESSAGES } from '../../../tools/commands/workshop/WorkshopMessages.js';
import { groupBy } from '../../../tools/read/groupBy.js';

const { signal } = new AbortController();

/** Goes through a whole course with the real code. `played` is given the finished folder. */
export function testCourse(course: Course, played: (folder: string) => void) {
  test('each task fails as given and passes with the real code, and together they make the steps', async () => {
    const folder = scratch('game');
    expect(runBuilt(['workshop', folder, '--game', course.game]).code).toBe(0);
    install(folder);

    for (const step of course.steps) {
      const tasks = course.tasks.filter((task) => task.step === step.number);
      const given = await new Examiner(workshopIn(folder, course, step.number), WORKSHOP_MESSAGES.fr).verdict(
        signal,
      );
      expect(given?.typeErrors).toEqual([]);
      expect(given?.open).toEqual(tasks);
      checkLessons(folder);
      for (const task of tasks) await checkAlone(folder, course, task);
      for (const task of tasks) solve(folder, task);
      for (const path of course.filesOf(step)) expect(read(folder, path)).toBe(step.text(path));

      const design = course.allTasks.filter((task) => task.kind !== 'code' && task.step <= step.number);
      const { text } = await runIn(folder, 'workshop', '--json');
      expect(JSON.parse(text)).toMatchObject({ step: step.number, passed: true });
      expect(text.match(/"done": false/g)).toHaveLength(design.length);
      if (step.number < course.steps.length) expect(runBuilt(['workshop', folder, '--next']).code).toBe(0);
    }
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tests'], { cwd: folder });
    played(folder);
  }, 1_200_000);
}

/** With only the tasks that it is said to need, it fails for want of its own code, and passes with it. */
async function checkAlone(folder: string, course: Course, task: CodeTask) {
  const tasks = course.tasks.filter(({ step }) => step === task.step);
  const failureWith = async (written: readonly unknown[]) => {
    const left = tasks.filter((other) => !written.includes(other)).flatMap(({ blanks }) => blanks);
    for (const { file } of tasks.flatMap(({ blanks }) => blanks)) {
      const blanks = left.filter((blank) => blank.file === file);
      writeFileSync(join(folder, file), withBlanks(course.kitText(file), blanks));
    }
    const own = [...groupBy(task.blanks, ({ file }) => file)].filter(([file]) => file.startsWith('tests/'));
    const ownTests = Object.fromEntries(
      own.map(([file, blanks]) => [file, blanks.map(({ member }) => member)]),
    );
    const outcomes = await runTests({ folder, checks: [task], ownTests, program: null }, signal);
    return outcomes.get(task.id)?.failure;
  };
  const needs = course.needsOf(task);
  const failure = await failureWith(needs);
  const unwritten = failure?.cause.kind === 'unwritten' ? failure.cause.name : failure;
  expect(task.blanks.map(({ name }) => name)).toContainEqual(unwritten);
  expect({ id: task.id, failure: await failureWith([...needs, task]) }).toEqual({
    id: task.id,
    failure: null,
  });
}

function checkLessons(folder: string) {
  for (const name of readdirSync(join(folder, 'lecons')).filter((file) => file.endsWith('.md'))) {
    const lesson = read(folder, `lecons/${name}`);
    const links = [...lesson.matchAll(/\]\((.+?)\)/g)].map(([, path = '']) => join(folder, 'lecons', path));
    expect(links.filter((path) => !existsSync(path))).toEqual([]);
    expect(lesson).not.toContain('<!--');
  }
}
