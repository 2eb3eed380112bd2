import { expect, test } from '@jest/globals';
import { existsSync, readdirSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { GAMES } from '../../../src/app/catalogue.js';
import { Disk } from '../../../src/storage/core/Disk.js';
import { FILE_MESSAGES } from '../../../src/storage/core/FileMessages.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { CLI_MESSAGES } from '../../../tools/commands/cli/CliMessages.js';
import { parseCall } from '../../../tools/commands/cli/parseCall.js';
import { STEP_MESSAGES } from '../../../tools/commands/projects/StepMessages.js';
import { RENDU_MESSAGES } from '../../../tools/commands/rendu/command/RenduMessages.js';
import { RenduRequestReader } from '../../../tools/commands/rendu/command/RenduRequestReader.js';
import { spawnBuilt } from '../../support/spawnBuilt.js';
import { stoppedAt } from '../files/stoppedAt.js';
import { scratchFolder } from '../scratchFolder.js';
import { JEST, smallKit } from './kits.js';
import { BARE_GIT } from './Student.js';

/** Starts the built command. `left` is what it leaves in the temporary folder. */
function start(cwd: string, args: string[], settings: NodeJS.ProcessEnv = {}) {
  const temporary = scratchFolder();
  const folders = { TMPDIR: temporary, TEMP: temporary, GIT_CEILING_DIRECTORIES: dirname(temporary) };
  const env = { ...process.env, ...BARE_GIT, ...folders, ...settings };
  const child = spawnBuilt(['rendu', ...args], { cwd, env });
  let text = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
  const ended = new Promise<number | null>((resolve) => child.on('close', resolve)).then((code) => ({
    code,
    text: text.replace(/\s+/g, ' '),
    left: readdirSync(temporary).filter((name) => name.startsWith('pookemon')),
  }));
  return { child, ended };
}

/** Only reads the call: a test must never make a rendu of the project that it runs in. */
function read(args: string[]) {
  const options = ['game', 'notes', 'step', 'authors'].map((name) => ({ name, value: 'X' }));
  const reader = new RenduRequestReader(
    GAMES,
    new Disk(FILE_MESSAGES.fr),
    RENDU_MESSAGES.fr,
    STEP_MESSAGES.fr,
  );
  const call = parseCall(args, options, 'N', CLI_MESSAGES.fr);
  return reader.step(call, reader.read(call).week, packagePath());
}

test('from a sub-folder, it checks the step with the kit’s libraries, and reads notes saved by Windows', async () => {
  const student = smallKit().write({
    'src/notes.txt': Buffer.from('\ufeffÉtape à venir\r\n', 'utf16le'),
  });
  const { code, text, left } = await start(join(student.folder, 'src'), ['3', '--notes', 'notes.txt']).ended;

  expect(text).toContain('La branche rendu3 est prête');
  expect({ code, left }).toEqual({ code: 0, left: [] });
  expect(student.show('rendu3', 'rapports/semaine3.md')).toContain('\nÉtape à venir\n');
  expect(student.paths('rendu3').join()).not.toMatch(/node_modules|notes/);
  expect(existsSync(join(student.folder, JEST))).toBe(true);
});

test('it names the earlier weeks that it cannot carry, and how to get them', async () => {
  const { code, text } = await start(smallKit().folder, ['3', '--no-verify']).ended;
  expect(text).toMatch(/sans la semaine 1 ni la semaine 2\..*git fetch origin/);
  expect(code).toBe(0);
});

test('where commits are signed, a key that cannot sign stops the rendu', async () => {
  const student = smallKit();
  const key = join(scratchFolder(), 'no-such-key');
  for (const setting of [
    ['commit.gpgsign', 'true'],
    ['gpg.format', 'ssh'],
    ['user.signingkey', key],
  ])
    student.git('config', ...setting);
  const { code, text } = await start(student.folder, ['1', '--no-verify']).ended;
  expect(text).toMatch(/no-such-key|ssh-keygen/);
  expect(code).toBe(1);
});

test('a failed check shows what the tool said, and how to go on', async () => {
  const student = smallKit().write({ [JEST]: "console.log('red'); process.exit(1)" });
  const before = student.state();
  const { code, text, left } = await start(student.folder, ['1', '--lang', 'en']).ended;
  expect(text).toMatch(/red The tests of the code to hand in fail.*--no-verify/);
  expect({ code, left }).toEqual({ code: 1, left: [] });
  expect(student.state()).toEqual(before);
});

test('Ctrl-C stops the running tool and leaves nothing', async () => {
  const started = join(scratchFolder(), 'started');
  const wait =
    "fs.writeFileSync(process.env.STARTED, ''); setInterval(() => fs.existsSync(process.env.STARTED) || process.exit(1), 500)";
  const student = smallKit().write({ [JEST]: `import('node:fs').then((fs) => { ${wait} })` });
  const before = student.state();
  const { child, ended } = start(student.folder, ['1'], { STARTED: started });
  while (!existsSync(started) && child.exitCode === null) await setTimeout(20);
  child.kill('SIGINT');
  // On Windows it is the console that tells the tool, and there is none here.
  if (process.platform === 'win32') unlinkSync(started);

  expect(await ended).toMatchObject({ code: 130, left: [] });
  expect(student.state()).toEqual(before);
});

test('the copies of killed rendus do not pile up', async () => {
  const temporary = scratchFolder();
  const folders = { TMPDIR: temporary, TEMP: temporary };
  const copies = () => readdirSync(temporary).filter((name) => name.startsWith('pookemon'));
  const student = smallKit();
  for (const file of ['text0', 'text0', 'text1']) {
    await start(student.folder, ['1', '--no-verify'], { ...folders, ...stoppedAt(file, 'kill') }).ended;
    expect(copies()).toHaveLength(1);
  }
  expect((await start(student.folder, ['1', '--no-verify'], folders).ended).code).toBe(0);
  expect(copies()).toEqual([]);
});

test.each([
  [[], 'Il faut le numéro du rendu'],
  [['0'], 'et non « 0 »'],
  [['1.5'], 'et non « 1.5 »'],
  [['1', '--game', 'dames'], 'Jeu inconnu'],
  [['1', '--step', '9'], 'étape'],
  [['1', '--authors', ' '], '--authors demande des noms'],
])('rendu %j is a wrong call', (args, cause) => {
  expect(() => read(args)).toThrow(cause);
  expect(() => read(args)).toThrow(expect.objectContaining({ exitCode: 2 }));
});

test.each([
  ['\r\n', 'ces notes sont vides'],
  ['PK\x03\x04\0\0', "ce n'est pas un fichier texte"],
])('notes that hold %j are refused', (notes, cause) => {
  expect(() => read(['1', '--notes', join(scratchFolder({ notes }), 'notes')])).toThrow(cause);
});

test('outside a repository, it says so', async () => {
  const { code, text } = await start(scratchFolder(), ['1']).ended;
  expect(text).toContain("n'est pas dans un dépôt git");
  expect(code).toBe(1);
});

test.each([
  [['2'], 'pookemon', 2],
  [['9'], 'pookemon', 5],
  [['9', '--step', '3'], 'pookemon', 3],
  [['3', '--game', 'uno'], 'uno', 1],
])('rendu %j hands in %s, step %i', (args, game, number) => {
  expect(read(args)).toMatchObject({ game, number });
});

test('a game with no steps is told what it needs', async () => {
  const { code, text } = await start(smallKit().folder, ['1', '--game', 'uno']).ended;
  expect(text).toContain('guides/uno/steps.json');
  expect(code).toBe(1);
});

test('without a git identity, it says how to give one', async () => {
  const student = smallKit();
  student.git('config', '--unset', 'user.email');
  const { code, text } = await start(student.folder, ['1']).ended;
  expect(text).toContain('git config --global user.email');
  expect(code).toBe(1);
});
