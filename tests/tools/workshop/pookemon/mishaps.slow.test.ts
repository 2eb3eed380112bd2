import { beforeAll, describe, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { hasEnded } from '../../../../src/storage/core/hasEnded.js';
import { runBuilt, scratch, startBuilt } from '../../../support/run.js';
import { stoppedAt } from '../../files/stoppedAt.js';
import { rendu } from '../../rendu/ownProject.js';
import { Student } from '../../rendu/Student.js';
import { REPORT } from '../../review/handIn.js';
import { runIn } from '../../runIn.js';
import { scratchFolder } from '../../scratchFolder.js';
import { courseOf, edit, install, solve } from '../pupil.js';

const course = courseOf('pookemon');

const fresh = scratchFolder();
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => !/^\.git[\\/]/.test(path));

beforeAll(() => {
  runBuilt(['workshop', fresh]);
});

/** A workshop in this folder of a repository. */
function pupil(folder = '') {
  const student = Student.with({ '.gitignore': 'node_modules\n' });
  cpSync(fresh, join(student.folder, folder), { recursive: true, filter: (path) => !path.endsWith('.git') });
  student.commit("L'atelier").write({ '.git/info/exclude': 'node_modules\n' });
  install(join(student.folder, folder));
  return student;
}

describe('the same command can be run again', () => {
  test.each([
    ['.workshop-1', 'kill'],
    ['Pokemon.ts', 'full disk'],
    ['workshop.json', 'kill'],
  ] as const)('when a new workshop was stopped at %s by a %s', (file, mishap) => {
    expect(runBuilt(['workshop', 'jeu'], '', stoppedAt(file, mishap)).code).not.toBe(0);
    expect(runBuilt(['workshop', 'jeu']).code).toBe(0);
    expect(filesIn(scratch('jeu'))).toEqual(filesIn(fresh));
  });

  test('when --next was killed half way, then just before its end', () => {
    const student = pupil();
    const { folder } = student;
    for (const task of course.tasks.filter(({ step }) => step === 1)) solve(folder, task);
    for (const file of ['Player.ts', 'workshop.json'])
      expect(runBuilt(['workshop', folder, '--next'], '', stoppedAt(file, 'kill')).code).not.toBe(0);
    expect(runBuilt(['workshop', folder, '--next']).code).toBe(0);
    expect(course.step(2).sources.filter((path) => !existsSync(join(folder, path)))).toEqual([]);
    expect(JSON.parse(readFileSync(join(folder, 'workshop.json'), 'utf8'))).toMatchObject({ step: 2 });
    expect(student.git('status', '--short', '--untracked-files=all')).not.toMatch(/\.workshop|\.tmp/);
  });
});

describe("during a student's endless loop", () => {
  /** Starts a command, and waits until the runner is in the loop. */
  async function looping(...args: string[]) {
    const student = pupil();
    const mark = scratch('runner');
    const tell = `(globalThis as any).process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(mark)}, String((globalThis as any).process.pid));`;
    const stub = "throw new Error('À écrire : Pokemon.changeHealth');";
    edit(join(student.folder, 'src/model/pookemon/cards/Pokemon.ts'), stub, `${tell} for (;;);`);
    const command = startBuilt([...args, student.commit('Une boucle').folder]);
    const runner = () => (existsSync(mark) ? Number(readFileSync(mark, 'utf8')) : 0);
    while (runner() === 0 && command.child.exitCode === null) await setTimeout(20);
    return { ...command, student, runner: runner() };
  }

  test.each(['SIGTERM', 'SIGHUP', 'SIGKILL'] as const)(
    '%s to the workshop ends the runner too',
    async (signal) => {
      const { child, runner } = await looping('workshop');
      expect(hasEnded(runner)).toBe(false);
      child.kill(signal);
      await once(child, 'close');
      for (let tries = 0; tries < 600 && !hasEnded(runner); tries++) await setTimeout(100);
      expect(hasEnded(runner)).toBe(true);
    },
  );

  test('Ctrl-C to a rendu says that nothing was created, and that is so', async () => {
    const { child, ended, seen, student } = await looping('rendu', '1', '--project');
    child.kill('SIGINT');
    expect(await ended).toBe(130);
    expect(seen.error).toBe("Interrompu. Rien n'a été créé.\n");
    expect(student.git('branch', '--list', 'rendu*')).toBe('');
  });

  test.each(['SIGTERM', 'SIGHUP'] as const)('%s to a rendu leaves no branch either', async (signal) => {
    const { child, ended, student } = await looping('rendu', '1', '--project');
    child.kill(signal);
    expect(await ended).not.toBe(0);
    expect(student.git('branch', '--list', 'rendu*')).toBe('');
  });
});

test.each([
  ['missing', null],
  ['cut short', '{ "compilerOptions": { "strict'],
  ['in conflict', '<<<<<<< HEAD\n{}\n=======\n{ }\n>>>>>>> autre\n'],
])('a tsconfig.json that is %s is named, and a rendu is made all the same', async (_, text) => {
  const student = pupil().commit('Abîme', { 'tsconfig.json': text });
  const error: unknown = expect.stringContaining('tsconfig.json is missing or unreadable');
  expect(await runIn(student.folder, 'workshop')).toMatchObject({ code: 1, error });
  expect(await rendu(student)).toMatchObject({ code: 0, error });
});

test('a package.json in conflict is named, with no stack trace', async () => {
  const { code, error } = await runIn(pupil().write({ 'package.json': '<<<<<<< HEAD' }).folder, 'workshop');
  expect(code).toBe(1);
  expect(error).toEqual(expect.stringContaining('package.json'));
  expect(error).not.toMatch(/ at .*node:/);
});

test('a workshop in a folder of a repository is handed in, with its report and its open tasks', async () => {
  const student = pupil('cours/jeu').commit('Le rapport', { 'cours/jeu/rapports/rapport.md': REPORT });
  expect((await rendu(student, 1, 'cours/jeu')).error).toMatch(/task 5/i);
  expect(student.show('rendu1', 'cours/jeu/rapports/semaine1.md')).toBe(REPORT);
});
