// What a rendu of each game makes of the real project, in memory.
import { describe, expect, test } from '@jest/globals';
import { marked } from 'marked';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { GAMES } from '../../../src/app/catalogue.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { linkedPaths } from '../../../tools/read/markdown/references.js';
import { GameChoice } from '../../../tools/commands/rendu/games/GameChoice.js';
import { leaveGamesOut } from '../../../tools/commands/rendu/games/leaveGamesOut.js';

const GUIDE = 'docs/guide-etudiant.md';
const FOLDERS = [
  'docs',
  'examples',
  'rapports',
  'scenarios',
  'schemas',
  'scripts',
  'src',
  'tests',
  'tools',
  'uml',
];

const pathsIn = (folder: string) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' }).map((path) =>
    posix.join(folder, path.replaceAll('\\', '/')),
  );
const roots = readdirSync(packagePath()).filter((name) => /^README|^package\.json|\.[jt]s$/.test(name));
const project = new Map(
  [...roots, ...FOLDERS.flatMap(pathsIn)]
    .filter((path) => statSync(packagePath(path)).isFile())
    .map((path) => [path, readFileSync(packagePath(path), 'utf8')]),
);
const names = GAMES.map(({ name }) => name);

describe.each(GAMES)('a rendu of $name', ({ name, isRealTime = false }) => {
  const game = new GameChoice(name, names, isRealTime);
  const files = new Map(project);
  const text = (path: string) => files.get(path) ?? '';
  const draft = {
    text,
    has: files.has.bind(files),
    write: files.set.bind(files),
    remove: files.delete.bind(files),
  };
  leaveGamesOut(draft, [...project.keys()], game);

  test('has no link to a file that it left out', () => {
    const pages = [...files.keys()].filter((path) => path.endsWith('.md'));
    const dead = pages.flatMap((page) =>
      linkedPaths(marked.lexer(text(page)))
        .filter((link) => game.leavesOut(posix.join(posix.dirname(page), link)))
        .map((link) => `${page}: ${link}`),
    );
    expect(dead).toEqual([]);
  });

  test('has real-time code only if its game runs on a clock, and imports no file that it left out', () => {
    const code = [...files.keys()].filter((path) => /^(src|tools|tests)\/.*\.ts$/.test(path));
    const broken = code.flatMap((path) =>
      [...text(path).matchAll(/^(?:import|export|\}) .*from '(\.[^']*)\.js';$/gm)]
        .map(([, from = '']) => `${posix.join(posix.dirname(path), from)}.ts`)
        .filter((imported) => project.has(imported) && !files.has(imported))
        .map((imported) => `${path}: ${imported}`),
    );
    expect([code.some((path) => path.includes('/realtime/')), broken]).toEqual([isRealTime, []]);
  });

  test('has a README that does not open on another game', () => {
    const [title = ''] = text('README.md').split('\n');
    expect(game.others.filter((other) => title.toLowerCase() === `# ${other}`)).toEqual([]);
  });

  test('has no script or setting that needs a folder of another game', () => {
    const tools = [...files.keys()].filter((path) => /^(scripts\/|package\.json|[^/]*\.[jt]s$)/.test(path));
    const needy = tools.filter((path) => game.others.some((other) => text(path).includes(`/${other}/`)));
    expect(needy).toEqual([]);
  });

  test('keeps the whole guide, but for the sections on other games', () => {
    const sections = (guide = '') => guide.split(/^(?=## )/m).map((section) => section.trim());
    const kept = sections(project.get(GUIDE)).filter(
      (section) => !game.others.some((other) => section.split('\n')[0]?.includes(`(${other}.md)`)),
    );
    expect(sections(text(GUIDE))).toEqual(kept);
  });
});
