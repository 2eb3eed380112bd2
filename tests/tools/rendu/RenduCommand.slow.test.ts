import { expect, test } from '@jest/globals';
import { existsSync, readdirSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { GAMES } from '../../../src/app/catalogue.js';
import { RENDU_MESSAGES } from '../../../tools/commands/rendu/command/RenduMessages.js';
import { RenduRequestReader } from '../../../tools/commands/rendu/command/RenduRequestReader.js';
import { parseCall } from '../../../tools/commands/cli/parseCall.js';
import { Disk } from '../../../src/storage/core/Disk.js';
import { GameChoice } from '../../../tools/commands/rendu/games/GameChoice.js';
import { CLI_MESSAGES } from '../../../tools/commands/cli/CliMessages.js';
import { FILE_MESSAGES } from '../../../src/storage/core/FileMessages.js';
import { STEP_MESSAGES } from '../../../tools/commands/projects/StepMessages.js';
import { StepShelf } from '../../../tools/commands/projects/StepShelf.js';
import { BARE_GIT, Student } from './Student.js';
import { spawnBuilt } from '../../support/spawnBuilt.js';
import { stoppedAt } from '../files/stoppedAt.js';
import { scratchFolder } from '../scratchFolder.js';

const game = new GameChoice(GAMES[0]?.name ?? '', []);

/** A project with the default game alone, whose scripts do nothing unless the test gives others. */
function project(scripts: object = {}) {
  const idle = { uml: 'echo', generate: 'echo', typecheck: 'echo', test: 'echo' };
  return Student.with({
    '.gitignore': 'node_modules\n',
    'package.json': JSON.stringify({ scripts: { ...idle, ...scripts } }),
    'src/app/catalogue.ts': '',
    [game.report]: '# Rapport\n',
    [game.diagram]: '@startuml\n@enduml\n',
  });
}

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
  return new RenduRequestReader(
    GAMES,
    new Disk(FILE_MESSAGES.fr),
    RENDU_MESSAGES.fr,
    new StepShelf(GAMES, STEP_MESSAGES.fr),
  ).read(parseCall(args, options, 'N', CLI_MESSAGES.fr));
}

test('from a sub-folder, it runs the project’s scripts with its libraries, and reads notes saved by Windows', async () => {
  const student = project({ test: 'node -e "require(\'library\')"' }).write({
    'node_modules/library/index.js': '',
    'src/notes.txt': Buffer.from('\ufeffÉtape à venir\r\n', 'utf16le'),
  });
  const { code, text, left } = await start(join(student.folder, 'src'), ['3', '--notes', 'notes.txt']).ended;

  expect(text).toContain('La branche rendu3 est prête');
  expect({ code, left }).toEqual({ code: 0, left: [] });
  expect(student.show('rendu3', 'rapports/semaine3.md')).toContain('\nÉtape à venir\n');
  expect(student.paths('rendu3').join()).not.toMatch(/node_modules|notes/);
  expect(existsSync(join(student.folder, 'node_modules/library/index.js'))).toBe(true);
});

test('it names the earlier weeks that it cannot carry, and how to get them', async () => {
  const { code, text } = await start(project().folder, ['3', '--no-verify']).ended;
  expect(text).toMatch(/sans la semaine 1 ni la semaine 2\..*git fetch origin/);
  expect(code).toBe(0);
});

test('where commits are signed, a key that cannot sign stops the rendu', async () => {
  const student = project();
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
  const student = project({ uml: 'echo stale && exit 1 && echo' });
  const { code, text, left } = await start(student.folder, ['1', '--lang', 'en']).ended;
  expect(text).toMatch(/stale The UML diagrams are out of date.*--no-verify/);
  expect({ code, left }).toEqual({ code: 1, left: [] });
});

test('Ctrl-C stops the running tool and leaves nothing', async () => {
  const started = join(scratchFolder(), 'started');
  const wait =
    "fs.writeFileSync(process.env.STARTED, ''); setInterval(() => fs.existsSync(process.env.STARTED) || process.exit(1), 500)";
  const student = project({ uml: `node -e "${wait}" -- --` });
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
  const student = project();
  for (const file of ['semaine1.md', 'semaine1.md', 'semaine1.md', 'semaine1.puml']) {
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

test.each([
  [['1', '--archive'], 'il faut Chrome, Chromium ou Edge'],
  [['1'], "n'est pas dans un dépôt git"],
])('with no browser and no repository, rendu %j says what is missing', async (args, cause) => {
  const folder = scratchFolder();
  const { code, text } = await start(folder, args, { POOKEMON_BROWSER: join(folder, 'none') }).ended;
  expect(text).toContain(cause);
  expect(code).toBe(1);
});

test('without a git identity, it says how to give one', async () => {
  const student = project();
  student.git('config', '--unset', 'user.email');
  const { code, text } = await start(student.folder, ['1']).ended;
  expect(text).toContain('git config --global user.email');
  expect(code).toBe(1);
});
