import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Disk } from '../../../../src/storage/core/Disk.js';
import { FILE_MESSAGES } from '../../../../src/storage/core/FileMessages.js';
import { lessonOf } from '../../../../tools/commands/workshop/course/Task.js';
import { Examiner } from '../../../../tools/commands/workshop/verdict/Examiner.js';
import { Workshop } from '../../../../tools/commands/workshop/Workshop.js';
import { WORKSHOP_MESSAGES } from '../../../../tools/commands/workshop/WorkshopMessages.js';
import { runBuilt, scratch } from '../../../support/run.js';
import { course, install, solve } from './pupil.js';

const read = (folder: string, path: string) => readFileSync(join(folder, path), 'utf8');
const sourcesIn = (folder: string) =>
  readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => `src/${path.replaceAll('\\', '/')}`);

test('each task fails before its solution and passes after, and the solutions make the steps', async () => {
  const folder = scratch('game');
  expect(runBuilt(['workshop', folder]).code).toBe(0);
  install(folder);
  const { signal } = new AbortController();

  for (const step of course.steps) {
    const examiner = new Examiner(
      new Workshop(folder, course, step.number, step.number, new Disk(FILE_MESSAGES.fr)),
      WORKSHOP_MESSAGES.fr,
    );
    const tasks = course.tasks.filter((task) => task.step === step.number);
    for (const [index, task] of tasks.entries()) {
      const { open = [], failure, typeErrors } = (await examiner.verdict(signal)) ?? {};
      // It fails for want of its own code, and of no later task's.
      const unwritten = failure?.cause?.kind === 'unwritten' ? failure.cause.name : failure;
      expect({ id: open[0]?.id, left: open.length, typeErrors, failure }).toMatchObject({
        id: task.id,
        left: tasks.length - index,
        typeErrors: [],
      });
      expect(task.blanks.map(({ name }) => name)).toContainEqual(unwritten);
      solve(folder, task);
    }
    expect(await examiner.verdict(signal)).toEqual({ open: [], failure: null, typeErrors: [] });

    expect(sourcesIn(folder).sort()).toEqual(step.sources);
    for (const path of [...step.sources, ...step.tests()]) expect(read(folder, path)).toBe(step.text(path));
    const lesson = read(folder, lessonOf(step.number));
    const links = [...lesson.matchAll(/\]\((.+?)\)/g)].map(([, path = '']) => join(folder, 'lecons', path));
    expect([links.filter((path) => !existsSync(path)), lesson.includes('<!--')]).toEqual([[], false]);
    expect(runBuilt(['workshop', folder, '--next']).code).toBe(step.number < course.steps.length ? 0 : 1);
  }

  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { cwd: folder });
  const screen = execFileSync(process.execPath, ['start.js', '--seed', '1'], {
    cwd: folder,
    input: '\n'.repeat(2000),
  });
  expect(String(screen)).toMatch(/ utilise .*Vous avez (gagné|perdu)/s);
}, 1_200_000);
