import { describe, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { REPORT } from '../../../../tools/commands/workshop/course/Task.js';
import { run, runBuilt } from '../../../support/run.js';
import { BARE_GIT, Student } from '../../rendu/Student.js';
import { courseOf, edit, install, read, solve } from '../pupil.js';

const course = courseOf('pookemon');
const tasksOf = (number: number) => course.tasks.filter(({ step }) => step === number);

/** What version 0.1.0 gave at each step, under `1/`, `2/` and so on. */
const RELEASE = unzipSync(readFileSync(packagePath('tests/release/fixtures/workshop.zip')));

/** A student of that version, who has finished this step and signed each answer. */
function studentAt(step: number) {
  const given = Object.entries(RELEASE).filter(([path]) => Number.parseInt(path) <= step);
  const student = Student.with(
    Object.fromEntries(given.map(([path, bytes]) => [path.slice(2), Buffer.from(bytes)])),
  );
  install(student.folder);
  for (const task of course.tasks.filter((each) => each.step <= step)) {
    solve(student.folder, task);
    for (const { file } of task.blanks)
      appendFileSync(join(student.folder, file), `// Ma réponse à ${task.id}.\n`);
  }
  edit(join(student.folder, 'workshop.json'), '"step": 1', `"step": ${step}`);
  const entries = course.steps.slice(0, step - 1).map(({ entry }) => [entry, null] as const);
  const report =
    '# Notre rapport\n\n## Choix de conception\n\nUne fabrique.\n## Difficultés rencontrées\n\nLes types.';
  return student.commit('Mon travail', { ...Object.fromEntries(entries), [REPORT]: report });
}

const next = ({ folder }: Student) => runBuilt(['workshop', folder, '--next'], '', BARE_GIT).code;

describe('a workshop of version 0.1.0', () => {
  test.each([1, 2, 3, 4])("goes on from step %i, and keeps every line of the student's", async (step) => {
    const student = studentAt(step).write({ 'notes.txt': 'Pas encore dans git.' });
    const before = student.git('rev-parse', 'HEAD').trim();
    expect(next(student)).toBe(0);
    const changes = student.git('diff', '--numstat', '--no-renames', before).trim().split('\n');
    const shortened = changes.filter((line) => !/^\d+\t0\t/.test(line)).map((line) => line.split('\t')[2]);
    expect(shortened.filter((path) => path !== course.step(step).entry)).toEqual(['workshop.json']);
    expect(read(student.folder, REPORT)).toMatch(/Une fabrique\.\n\n### .*\?\n\n## Difficultés/s);
    expect(student.git('status', '--short', 'notes.txt')).toBe('?? notes.txt\n');

    for (const task of tasksOf(step + 1)) solve(student.folder, task);
    const { text } = await run(['workshop', student.folder, '--json']);
    expect(JSON.parse(text)).toMatchObject({ step: step + 1, passed: true });
  });

  test('is finished at step 5, and is told how to start a design task that it was not given', async () => {
    const { folder } = studentAt(5);
    expect((await run(['workshop', folder, '--task', 'furie'])).flat).toMatch(
      /est terminé.*Il manque exercises/,
    );
    expect((await run(['workshop', folder, '--task', 'furie', '--hint'])).text).toContain(
      'À écrire : createFuryPower',
    );
  });
});

test.each(['--no-rebase', '--rebase'])(
  'partners who both add a step, then work apart, can pull with %s',
  async (way) => {
    const first = studentAt(1);
    const second = first.clone();
    install(second.folder);
    first.commit('Une note', { 'notes.txt': 'À moi.' });
    expect(next(first)).toBe(0);
    expect(next(second)).toBe(0);
    for (const task of tasksOf(2))
      solve((['terrain', 'observateur'].includes(task.id) ? first : second).folder, task);
    edit(join(first.folder, REPORT), 'connaît pas ?\n', 'connaît pas ?\n\nPar un observateur.\n');
    first.commit('Le terrain');
    second.commit('Le reste').git('pull', way);

    expect(read(second.folder, REPORT)).toBe(read(first.folder, REPORT));
    const { text } = await run(['workshop', second.folder, '--json']);
    expect(JSON.parse(text)).toMatchObject({ step: 2, passed: true });
  },
);
