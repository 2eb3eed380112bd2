import { describe, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Archive } from '../../../tools/commands/rendu/archive/Archive.js';
import type { ReportPrinter } from '../../../tools/commands/rendu/archive/ReportPrinter.js';
import type { Shortfall } from '../../../tools/commands/rendu/archive/Shortfall.js';
import { OwnRenduMaker } from '../../../tools/commands/rendu/OwnRenduMaker.js';
import { Repository } from '../../../tools/read/git/Repository.js';
import { Week } from '../../../tools/read/project/Week.js';
import { runBuilt } from '../../support/run.js';
import { REPORT } from '../review/handIn.js';
import { DRAWN, projectWith, rendu } from './ownProject.js';
import { BARE_GIT, type Student } from './Student.js';

const PROGRAM = { 'src/Main.java': 'class Main { public static void main(String[] args) {} }' };

/** Its PDF is the Markdown that it was asked to print. */
const echo: ReportPrinter['print'] = (report, files) => Promise.resolve(files.get(report) ?? null);

async function archived(student: Student, print = echo, signal = new AbortController().signal) {
  const request = { week: new Week(1), authors: null, date: new Date(0), verifies: true, notes: null };
  const told: Shortfall[] = [];
  const observer = {
    started: () => undefined,
    behind: () => undefined,
    missing: () => undefined,
    fellShort: (shortfall: Shortfall) => told.push(shortfall),
  };
  const repository = await Repository.around(student.folder, signal);
  const archive = new Archive('jeu', request.week, repository, { print }, observer);
  await new OwnRenduMaker(request, repository, observer, archive).make(() => Promise.resolve());
  const zip = readFileSync(archive.path);
  const entries = Object.entries(unzipSync(zip)).map(
    ([path, bytes]) => [path.replace('jeu-rendu1/', ''), Buffer.from(bytes).toString()] as const,
  );
  return { zip, told, files: Object.fromEntries(entries) };
}

test('the archive has the files of the branch, an executable script and the PDF', async () => {
  const student = projectWith({ ...PROGRAM, 'rapport.md': REPORT });
  const { zip, files, told } = await archived(student);
  expect(Object.keys(files)).toEqual([...student.paths('rendu1'), 'lancer.sh', 'rapport.pdf']);
  expect(told).toEqual([]);
  // In the zip's directory, a file's mode stands six bytes before its name.
  expect(zip.readUInt16LE(zip.lastIndexOf('jeu-rendu1/lancer.sh') - 6)).toBe(0o100755);
});

test('it does not stand in the way of the next rendu, even if git does not ignore it', async () => {
  const student = projectWith(PROGRAM);
  await archived(student);
  expect((await rendu(student, 2)).code).toBe(0);
  expect(student.paths('rendu2')).not.toContain('jeu-rendu1.zip');
});

test('the PDF has a Latin-1 report’s accents and its pictures, and ends with the class diagram', async () => {
  const report = Buffer.from('# Été\n\n<img src="vue.png" width="9">\n', 'latin1');
  const { files } = await archived(projectWith({ 'rapport.md': report, 'vue.png': 'png' }));
  expect(files['rapport.pdf']).toBe(
    '# Été\n\n![](../uml/semaine1/vue.png)\n\n## Le diagramme de classes\n\n[Diagramme de classes, semaine 1](../uml/semaine1.puml)',
  );
});

test('a class diagram that the report shows is not printed again', async () => {
  const student = projectWith({ 'rapport.md': 'Voir [nos classes](uml/nous.puml).', 'uml/nous.puml': DRAWN });
  expect((await archived(student)).files['rapport.pdf']).toBe('Voir [nos classes](../uml/nous.puml).');
});

test('the student’s own script and PDF keep their names', async () => {
  const own = { 'lancer.sh': 'mine', 'rapport.pdf': 'old', 'rapport.md': REPORT };
  const { files, told } = await archived(projectWith({ ...PROGRAM, ...own }));
  expect(files).toMatchObject(own);
  expect(files['rendu1-lancer.sh']).toContain('javac');
  expect(files['rendu1-rapport.pdf']).toContain(REPORT);
  expect(told.map(({ kind }) => kind)).toEqual(['name-taken', 'name-taken']);
});

test('a report in PDF is the archive’s', async () => {
  const { files } = await archived(projectWith({ 'docs/Rapport.pdf': '%PDF-1.4' }));
  expect(files['rapport.pdf']).toBe('%PDF-1.4');
});

test('with a Word report and no main method, the zip is made and both gaps are told', async () => {
  const student = projectWith({ 'rapport.docx': 'PK' });
  const { files, told } = await archived(student);
  expect(Object.keys(files)).toEqual(student.paths('rendu1'));
  expect(told).toEqual([{ kind: 'no-entry' }, { kind: 'not-a-text', path: 'rapports/semaine1.docx' }]);
});

test('without a browser, the command names the cause and makes the rest', () => {
  const student = projectWith(PROGRAM);
  const env = { ...BARE_GIT, POOKEMON_BROWSER: join(student.folder, 'none') };
  const { code, text, error } = runBuilt(
    ['rendu', '1', '--archive', '--project', student.folder, '--lang', 'en'],
    '',
    env,
  );
  const [, zip = ''] = /Archive: (.*)/.exec(text) ?? [];
  expect(code).toBe(0);
  expect(error).toMatch(/none, which does not exist. The archive will have no PDF/);
  expect(Object.keys(unzipSync(readFileSync(zip))).at(-1)).toMatch(/-rendu1\/lancer.sh$/);
});

describe('nothing changes when', () => {
  test('the archive exists', async () => {
    const student = projectWith().write({ 'jeu-rendu1.zip': 'mine' });
    await expect(archived(student)).rejects.toMatchObject({ obstacle: { kind: 'archive-exists' } });
    expect(readFileSync(join(student.folder, 'jeu-rendu1.zip'), 'utf8')).toBe('mine');
  });

  test('the branch cannot be created once the archive is written', async () => {
    const student = projectWith();
    student.git('branch', 'rendu1/essai');
    await expect(archived(student)).rejects.toMatchObject({ obstacle: { kind: 'git-failed' } });
    expect(existsSync(join(student.folder, 'jeu-rendu1.zip'))).toBe(false);
  });

  test('Ctrl-C comes while the PDF is printed', async () => {
    const student = projectWith();
    const before = student.state();
    const controller = new AbortController();
    const print = () => {
      controller.abort();
      return Promise.resolve(null);
    };
    await expect(archived(student, print, controller.signal)).rejects.toMatchObject({ name: 'AbortError' });
    expect(student.state()).toEqual(before);
  });
});
