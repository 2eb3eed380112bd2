// `soutenance`, typed in a project that is not the kit.
import { expect, test } from '@jest/globals';
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT } from '../../support/spawnBuilt.js';
import { scratchFolder } from '../scratchFolder.js';
import { deadLinks } from './deadLinks.js';
import { JAVA, JAVA_NOTES, TYPESCRIPT } from './userProjects.js';

function typed(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT, ...args], { cwd, encoding: 'utf8' });
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return { stdout, stderr };
}

function siteOf(project: string, from = '.') {
  const { stderr } = typed(join(project, from), 'soutenance');
  const root = join(project, 'soutenance');
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => statSync(join(root, path)).isFile());
  const site = new Map(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')]));
  expect(deadLinks(site)).toEqual([]);
  return { site, stderr, pages: paths.filter((path) => /^[^/]+\.html$/.test(path)).sort() };
}

test("a TypeScript project gets its pattern, its states and general questions, and nothing of the kit's", () => {
  const { site, pages } = siteOf(scratchFolder(TYPESCRIPT));
  expect(pages).toEqual([
    'architecture.html',
    'code.html',
    'index.html',
    'pattern-state.html',
    'questions.html',
  ]);
  expect(site.get('uml/states-door-state.html')).toMatch(/>Shut<\/text>/);
  expect(site.get('questions.html')).toContain('Pourquoi DoorState est-elle une interface');
  expect(site.get('questions.html')).toContain('Entre Door et DoorState');
  expect(site.get('index.html')).not.toMatch(/Rapport|Pas à pas/);
  expect([...site].filter(([, text]) => /Pok[eé]mon|POOkemon/.test(text)).map(([path]) => path)).toEqual([]);
});

test('a Java project gets its notes, its questions and its report, without the file that does not parse', () => {
  const documents = { 'soutenance.md': JAVA_NOTES, 'rapport.md': '# Notre rapport\n\nVoir `Cup`.' };
  const { site, stderr } = siteOf(scratchFolder({ ...JAVA, ...documents, 'src/Broken.java': 'class {' }));
  expect(stderr).toContain('Broken.java:1');
  expect(site.get('index.html')).toMatch(/<h1>Les dés<\/h1>[^]*Un jeu de hasard/);
  expect(site.get('pattern-strategy.html')).toMatch(/<svg[^]*On triche[^]*Cup\.roll[^]*aLoadedDieGivesSix/);
  expect(site.get('questions.html')?.match(/(?<=<summary>)[^<]+/g)).toEqual(['Pourquoi tricher ?']);
  expect(site.get('files/rapport.md.html')).toContain('Cup.java.html#L6');
});

test("building runs none of the project's code, scripts or settings", () => {
  const telltale = "process.getBuiltinModule('fs').writeFileSync('ran', '');";
  const project = scratchFolder({
    ...TYPESCRIPT,
    'package.json': JSON.stringify({ main: 'jest.config.js', scripts: { build: 'node jest.config.js' } }),
    'jest.config.js': telltale,
    'src/main.ts': telltale,
    'src/app/pookemon/steps/step1.ts': telltale,
    'tests/door.test.ts': telltale,
  });
  expect(siteOf(project).pages).not.toContain('turn.html');
  expect(existsSync(join(project, 'ran'))).toBe(false);

  execFileSync(process.execPath, ['jest.config.js'], { cwd: project });
  expect(existsSync(join(project, 'ran'))).toBe(true);
});

test("a project that has no src folder is built again with no word of its own site's files", () => {
  const project = scratchFolder({ 'Cup.java': 'class Cup {}' });
  expect(siteOf(project).stderr).toBe(siteOf(project).stderr);
});

test("in a workshop, the site and the patterns are the student's, and git sees nothing new", () => {
  const parent = scratchFolder();
  const project = join(parent, 'jeu');
  typed(parent, 'workshop', 'jeu');
  const path = 'src/model/pookemon/cards/Pokemon.ts';
  appendFileSync(join(project, path), '/** @pattern Singleton Singleton */\nexport class Pokedex {}\n');
  const status = () => execFileSync('git', ['status', '--porcelain'], { cwd: project, encoding: 'utf8' });
  const before = status();

  const { site, pages } = siteOf(project, 'src/model');
  expect(site.get(`files/${path}.html`)).toMatch(/À écrire[^]*Pokedex/);
  expect(pages.filter((page) => page.startsWith('pattern'))).toEqual([
    'pattern-factory.html',
    'pattern-singleton.html',
  ]);
  expect(status()).toBe(before);
  expect(typed(project, 'patterns', 'singleton').stdout).toContain('Pokedex');
});

test("in a folder that has files of the user's, git still sees those, and only those", () => {
  const project = scratchFolder({ 'src/[le] jeu/Cup.java': 'class Cup {}', 'docs/uml/notes.md': 'À garder' });
  const git = (...args: string[]) => execFileSync('git', args, { cwd: project, encoding: 'utf8' });
  git('init', '--quiet');
  typed(project, 'soutenance', '--out', 'docs');
  expect(git('status', '--porcelain', '--untracked-files=all', 'docs')).toBe('?? docs/uml/notes.md\n');
});
