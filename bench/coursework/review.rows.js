import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { COMMAND, figure, median, node } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */

/** TypeScript takes minutes a run. */
const RUNS = { java: 3, ts: 1 };
const WEEKS = 5;
const CLASSES_A_WEEK = 8;
const REPORT = '## Conception\nA.\n## Fonctionnalités\nB.\n## Difficultés\nC.\n## Plan\nD.\n';
const PROBE = new URL('../reportMemory.js', import.meta.url).href;

/**
 * Five rendus that grow to 40 classes, each with one difference from its diagram.
 * @param {string} folder
 * @param {'java' | 'ts'} language
 */
function makeRepository(folder, language) {
  /** @type {(...args: string[]) => unknown} */
  const git = (...args) =>
    execFileSync('git', [
      '-c',
      'user.name=A',
      '-c',
      'user.email=a@example.com',
      '-c',
      'commit.gpgsign=false',
      '-C',
      folder,
      ...args,
    ]);
  /** @type {(path: string, text: string) => void} */
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  const moves = Array.from({ length: 10 }, (_, index) => `move${index}`);
  const methods = moves.map(
    (move) =>
      `public ${language === 'java' ? `int ${move}(int n)` : `${move}(n: number): number`} {\nreturn n + 1;\n}\n`,
  );
  write('README.md', '');
  write('.gitignore', '');
  git('init', '--quiet');
  let diagram = '';
  for (let week = 1; week <= WEEKS; week++) {
    for (let index = 0; index < CLASSES_A_WEEK; index++) {
      const name = `Piece${week}${index}`;
      const field = language === 'java' ? 'List<Piece10> parts' : 'parts: Piece10[]';
      write(`src/${name}.${language}`, `class ${name} {\nprivate ${field};\n${methods.join('')}}\n`);
      diagram += `class ${name} {\n${moves.map((move) => `+${move}(n : Integer) : Integer\n`).join('')}}\n`;
      diagram += `${name} --> "1\\n-parts" Piece10\n`;
    }
    write(`uml/semaine${week}.puml`, `@startuml\n${diagram}@enduml\n`);
    write(`rapports/semaine${week}.md`, REPORT);
    git('add', '--all');
    git('commit', '--quiet', '-m', `Semaine ${week}`);
    git('branch', `rendu${week}`);
  }
}

/**
 * @param {string[]} folders
 * @returns {{ seconds: number, megabytes: number }}
 */
function review(folders) {
  const start = performance.now();
  const { stderr } = node(['--import', PROBE, COMMAND, 'review', ...folders]);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr) / 1e6 };
}

/**
 * @param {'java' | 'ts'} language
 * @returns {Promise<Outcome>}
 */
async function measure(language) {
  const scratch = mkdtempSync(join(tmpdir(), 'pookemon-bench-'));
  makeRepository(join(scratch, 'model'), language);
  const folders = Array.from({ length: 30 }, (_, team) => join(scratch, `team${team}`));
  for (const folder of folders) cpSync(join(scratch, 'model'), folder, { recursive: true });
  // The two take turns, so that a busy machine slows both alike.
  const runs = Array.from({ length: RUNS[language] }, () => ({
    few: review(folders.slice(0, 3)),
    many: review(folders),
  }));
  await rm(scratch, { recursive: true });
  /** @type {(what: 'seconds' | 'megabytes') => [number, number]} */
  const both = (what) => [
    median(runs.map(({ few }) => few[what])),
    median(runs.map(({ many }) => many[what])),
  ];
  const [[quick, slow], [small, large]] = [both('seconds'), both('megabytes')];
  return {
    figure: `${figure(slow / quick)} times: ${figure(slow)} s against ${figure(quick)} s, in ${figure(large)} MB against ${figure(small)} MB`,
    isMet: slow <= 12 * quick && large <= 2 * small,
  };
}

const target = 'at most 12 times as long, in at most twice the memory';

/** @type {Row[]} */
export const rows = [
  { title: 'reviewing 30 Java repositories against 3', target, measure: () => measure('java') },
  { title: 'reviewing 30 TypeScript repositories against 3', target, measure: () => measure('ts') },
];
