import { describe, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Archive } from '../../../tools/commands/rendu/archive/Archive.js';
import type { BrowserPrinter } from '../../../tools/commands/rendu/archive/BrowserPrinter.js';
import { GameChoice } from '../../../tools/commands/rendu/games/GameChoice.js';
import { Repository } from '../../../tools/read/git/Repository.js';
import { KitRenduMaker } from '../../../tools/commands/rendu/KitRenduMaker.js';
import type { Copy, Toolchain } from '../../../tools/commands/rendu/tools/Toolchain.js';
import { Week } from '../../../tools/read/project/Week.js';
import { scratchFolder } from '../scratchFolder.js';
import { Student } from './Student.js';

const REPORT = `# Les échecs

Voir les [classes](../uml/chess/classes.puml), le [pion](../src/model/chess/Pawn.ts) et les [états](../uml/chess/states.puml).

![Le plateau](<../docs/images/le plateau (1).png>)
`;

const CATALOGUE = `import { chessLauncher } from './chess/chessLauncher.js';
import { goLauncher } from './go/goLauncher.js';
export const GAMES = [
  goLauncher, // The main game.
  chessLauncher,
];
`;

const PROJECT = {
  '.gitignore': '*.zip\n',
  'package.json': '{}',
  'README.md': '# Games\n\n- [Chess](rapports/chess.md)\n- [Go](rapports/go.md)\n',
  'index.ts':
    "export { Stone } from './src/model/go/Stone.js';\nexport { Turn } from './src/model/core/Turn.js';\n",
  'src/app/catalogue.ts': CATALOGUE,
  'src/model/core/Turn.ts': 'export class Turn {}',
  'src/model/chess/Pawn.ts': 'export class Pawn {}',
  'src/model/chess/Rook.ts': 'export class Rook {}',
  'src/model/go/Stone.ts': 'export class Stone {}',
  'uml/chess/classes.puml': 'class Pawn',
  'uml/chess/states.puml': 'state White',
  'uml/go/classes.puml': 'class Stone',
  'docs/images/le plateau (1).png': Buffer.from([0, 10, 255, 13, 10]),
  'rapports/chess.md': REPORT,
  'rapports/go.md': '# Le go\n',
};

const project = Student.with(PROJECT);

type Options = {
  tools?: Partial<Toolchain>;
  verifies?: boolean;
  notes?: string;
  printer?: Pick<BrowserPrinter, 'print'>;
  signal?: AbortSignal;
};

const passes = () => Promise.resolve(null);
const printer = { print: (report: string) => Promise.resolve(Buffer.from(`PDF of ${report}`)) };

/** Hands in the chess game, with tools that find no fault unless the test brings others. */
async function rendu(student: Student, number: number, options: Options = {}) {
  const { notes, verifies = true, signal = new AbortController().signal } = options;
  const file = join(student.folder, 'notes.txt');
  const request = {
    week: new Week(number),
    game: new GameChoice('chess', ['go', 'chess']),
    step: null,
    authors: null,
    date: new Date(2024, 4, 1),
    verifies,
    notes: notes === undefined ? null : { file, text: notes },
  };
  const told: string[] = [];
  const observer = {
    started: () => undefined,
    notGenerated: () => told.push('not generated'),
    behind: () => undefined,
    missing: () => undefined,
  };
  const tools = { check: passes, generate: passes, format: passes, ...options.tools };
  const archive = options.printer ? new Archive(request, student.folder, options.printer) : null;
  const repository = await Repository.around(student.folder, signal);
  await new KitRenduMaker(request, repository, observer, tools, archive).make();
  return { told, report: student.show(request.week.branch, request.week.report) };
}

async function expectRefusal(student: Student, obstacle: object, options?: Options) {
  const before = student.state();
  await expect(rendu(student, 1, options)).rejects.toMatchObject({ obstacle });
  expect(student.state()).toEqual(before);
}

describe('a rendu', () => {
  test('is a branch on the current commit, with the week’s files; nothing else changes', async () => {
    const student = project.copy();
    const before = student.state();
    const { report } = await rendu(student, 1);

    expect(student.git('rev-parse', 'rendu1^')).toBe(student.git('rev-parse', 'main'));
    expect(student.show('rendu1', 'uml/semaine1.puml').match(/(?<=class ")\w+/g)).toEqual([
      'Pawn',
      'Rook',
      'Turn',
    ]);
    expect(report).toContain('# Les échecs — semaine 1\n\nRendu 1, établi le 1er mai 2024');
    expect(report).toContain(
      '[classes](../uml/semaine1.puml), le pion et les [états](../uml/semaine1/chess-states.puml)',
    );
    expect(report).toContain("Aucune note n'a été fournie");
    expect(student.show('rendu1', 'README.md')).toContain('[rapport](rapports/semaine1.md)');
    student.git('branch', '-D', 'rendu1');
    expect(student.state()).toEqual(before);
  });

  test('leaves the other games out, then has the project regenerate and check what remains', async () => {
    const student = project.copy();
    const calls: string[] = [];
    const note = (tool: string, { folder }: Copy) => {
      calls.push(`${tool} ${existsSync(join(folder, 'src/model/go')) ? 'with' : 'without'} go`);
      if (tool === 'generate') writeFileSync(join(folder, 'uml/chess/states.puml'), 'fresh');
      if (tool === 'test') writeFileSync(join(folder, 'left-by-a-test'), '');
      return passes();
    };
    await rendu(student, 1, { tools: { check: note, generate: (copy) => note('generate', copy) } });

    expect(calls).toEqual(['uml with go', 'generate without go', 'compile without go', 'test without go']);
    expect(student.paths('rendu1').filter((path) => /\bgo\b|left-by/.test(path))).toEqual([]);
    expect(student.show('rendu1', 'uml/semaine1/chess-states.puml')).toBe('fresh');
    expect(student.show('rendu1', 'src/app/catalogue.ts')).toMatch(
      /^import \{ chessLauncher .*\s+export const GAMES = \[chessLauncher\];\n$/,
    );
    expect(student.show('rendu1', 'index.ts')).toBe("export { Turn } from './src/model/core/Turn.js';\n");
    expect(student.show('rendu1', 'README.md')).not.toContain('Go');
  });

  test('carries the earlier weeks unchanged, even in a fresh clone, and tells what has changed since', async () => {
    const first = project.copy();
    await rendu(first, 1);
    const student = first
      .clone()
      .commit('Remplace le *pion* par la dame', {
        'src/model/chess/Pawn.ts': null,
        'src/model/chess/Queen.ts': 'export class Queen {}',
        'src/model/chess/Rook.ts': null,
        'src/model/chess/pieces/Rook.ts': 'export class Rook {}',
        'uml/chess/classes.puml': 'class Queen',
        'uml/chess/states.puml': null,
        'docs/images/le plateau (1).png': null,
      })
      .commit('Un commit vide')
      .commit('Ajoute le goban', { 'src/model/go/Goban.ts': 'export class Goban {}' })
      .write({ 'notes.txt': 'La dame va trop loin.' });
    const { report } = await rendu(student, 2, { notes: 'La dame va trop loin.' });

    const weekOne = first.paths('rendu1').filter((path) => path.includes('semaine1'));
    const ids = (owner: Student, branch: string) =>
      owner.git('rev-parse', ...weekOne.map((path) => `${branch}:${path}`));
    expect(ids(student, 'rendu2')).toBe(ids(first, 'rendu1'));
    const links = (student.show('rendu2', 'rapports/semaine1.md') + report).matchAll(/\]\(([^)]+)\)/g);
    const targets = new Set(
      Array.from(links, ([, to = '']) => posix.join('rapports', decodeURIComponent(to))),
    );
    expect(targets.size).toBe(4);
    expect(student.paths('rendu2')).toEqual(expect.arrayContaining([...targets]));
    expect(student.show('rendu2', 'uml/semaine2.puml').match(/(?<=class ")\w+/g)).toEqual([
      'Queen',
      'Rook',
      'Turn',
    ]);
    expect(report).toContain('prochaines étapes\n\nLa dame va trop loin.\n\n## Depuis le rendu 1');
    expect(report).toContain('ajoutées (1)\n\n- **src/model/chess** : Queen\n');
    expect(report).toContain('supprimées (1)\n\n- **src/model/chess** : Pawn\n');
    expect(report).toMatch(
      /Commits \(2\)\n\n- .* : Remplace le \\\*pion\\\* par la dame\n- .* : Un commit vide\n$/,
    );
  });

  test('takes a week from its own branch or, if that is deleted, from a later one', async () => {
    const student = project.copy();
    student.git('switch', '-c', 'rendu3');
    student.commit('À la main', { 'rapports/semaine1.md': 'un', 'rapports/semaine2.md': 'copie' });
    student.git('switch', '-c', 'rendu2', 'main');
    student.commit('À la main', { 'rapports/semaine2.md': 'deux' }).git('switch', 'main');
    await rendu(student, 4);
    expect([1, 2].map((week) => student.show('rendu4', `rapports/semaine${week}.md`))).toEqual([
      'un',
      'deux',
    ]);
  });

  test('without verification takes even code that cannot be read, and says so', async () => {
    const student = Student.with({ ...PROJECT, 'src/model/chess/Pawn.ts': 'export class {{' });
    const fails = () => Promise.resolve('syntax error');
    const { report, told } = await rendu(student, 1, {
      verifies: false,
      tools: { check: fails, generate: fails },
    });
    expect(told).toEqual(['not generated']);
    expect(report).toContain("La compilation et les tests n'ont pas été vérifiés.");
    expect(report).toContain("Les classes n'ont pas pu être comparées");
  });

  test('has an archive with the files of the branch, an executable script and the PDF', async () => {
    const student = project.copy();
    await rendu(student, 1, { printer });
    const zip = readFileSync(join(student.folder, 'chess-rendu1.zip'));
    const files = unzipSync(zip);

    const expected = [...student.paths('rendu1'), 'lancer.sh', 'rapport.pdf'];
    expect(Object.keys(files)).toEqual(expected.map((path) => `chess-rendu1/${path}`));
    expect(new TextDecoder().decode(files['chess-rendu1/rapport.pdf'])).toBe('PDF of rapports/semaine1.md');
    // In the zip's directory, a file's mode stands six bytes before its name.
    expect(zip.readUInt16LE(zip.lastIndexOf('chess-rendu1/lancer.sh') - 6)).toBe(0o100755);
    expect(student.git('status', '--porcelain')).toBe('');
  });
});

describe('nothing changes when', () => {
  test.each([
    ['a file is modified', { 'README.md': 'new' }, { kind: 'uncommitted', paths: ['README.md'] }],
    ['a file is new', { 'src/é.ts': '' }, { kind: 'uncommitted', paths: ['src/é.ts'] }],
    ['the archive exists', { 'chess-rendu1.zip': 'mine' }, { kind: 'archive-exists' }],
  ])('%s', (_, files, obstacle) => expectRefusal(project.copy().write(files), obstacle, { printer }));

  test.each([
    ['the game has no report', { 'rapports/chess.md': null }, 'not-committed'],
    ['the week has a report already', { 'rapports/semaine1.md': 'mine' }, 'week-committed'],
  ])('%s', (_, files, kind) => expectRefusal(project.copy().commit('Change', files), { kind }));

  test('the branch exists, here or on a remote', async () => {
    const student = project.copy();
    student.git('branch', 'rendu1');
    await expectRefusal(student, { kind: 'branch-exists', branch: 'rendu1', isRemote: false });
    await expectRefusal(student.clone(), {
      kind: 'branch-exists',
      branch: 'rendu1',
      remote: 'origin',
      isRemote: true,
    });
  });

  test.each(['uml', 'compile', 'test'])('the check "%s" fails', (failing) => {
    const check = (name: string) => Promise.resolve(name === failing ? 'red' : null);
    const obstacle = { kind: 'check-failed', check: failing, output: 'red' };
    return expectRefusal(project.copy(), obstacle, { tools: { check }, printer });
  });

  test.each(['rapports/semaine1.md', 'uml/semaine1'])('%s is a link', (path) => {
    const student = project.copy();
    symlinkSync(scratchFolder(), join(student.folder, path));
    return expectRefusal(student.commit('Un lien'), { kind: 'link', path });
  });

  test('a generator fails', () =>
    expectRefusal(
      project.copy(),
      { kind: 'not-generated' },
      { tools: { generate: () => Promise.resolve('red') } },
    ));

  test('the branch cannot be created once the archive is written', () => {
    const student = project.copy();
    student.git('branch', 'rendu1/essai');
    return expectRefusal(student, { kind: 'git-failed' }, { printer });
  });

  test('Ctrl-C comes while the PDF is printed', async () => {
    const student = project.copy();
    const before = student.state();
    const controller = new AbortController();
    const print = () => {
      controller.abort();
      return Promise.resolve(new Uint8Array());
    };
    await expect(rendu(student, 1, { printer: { print }, signal: controller.signal })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(student.state()).toEqual(before);
  });
});
