import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { COMMAND, figure, median, node, secondsOf } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */

/** TypeScript takes minutes a run. */
const RUNS = { java: 3, ts: 1 };
const WEEKS = 5;
const CLASSES_A_WEEK = 8;
const REPORT = '## Conception\nA.\n## Fonctionnalités\nB.\n## Difficultés\nC.\n## Plan\nD.\n';
const PROBE = new URL('../reportMemory.js', import.meta.url).href;

/** The seconds that version 0.1.0 took for 30 teams, on the machine of docs/performance.md. */
const FIRST_RELEASE = { java: 15.4, ts: 23.6 };

const IDENTITY = ['-c', 'user.name=A', '-c', 'user.email=a@example.com', '-c', 'commit.gpgsign=false'];

/** @type {(folder: string, ...args: string[]) => unknown} */
const git = (folder, ...args) => execFileSync('git', [...IDENTITY, '-C', folder, ...args]);

/**
 * Five rendus that grow to 40 classes, each with one difference from its diagram.
 * @param {string} folder
 * @param {'java' | 'ts'} language
 */
function makeRepository(folder, language) {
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
  git(folder, 'init', '--quiet');
  let diagram = '';
  for (let week = 1; week <= WEEKS; week++) {
    for (let index = 0; index < CLASSES_A_WEEK; index++) {
      const name = `Piece${week}${index}`;
      const field = language === 'java' ? 'List<Piece10> parts' : 'parts: Piece10[]';
      const imports = language === 'java' ? 'import java.util.List;\n' : '';
      write(
        `src/${name}.${language}`,
        `${imports}class ${name} {\nprivate ${field};\n${methods.join('')}}\n`,
      );
      diagram += `class ${name} {\n${moves.map((move) => `+${move}(n : Integer) : Integer\n`).join('')}}\n`;
      diagram += `${name} --> "1\\n-parts" Piece10\n`;
    }
    write(`uml/semaine${week}.puml`, `@startuml\n${diagram}@enduml\n`);
    write(`rapports/semaine${week}.md`, REPORT);
    git(folder, 'add', '--all');
    git(folder, 'commit', '--quiet', '-m', `Semaine ${week}`);
    git(folder, 'branch', `rendu${week}`);
  }
}

/**
 * @param {string[]} args
 * @returns {{ seconds: number, megabytes: number, drawn: number }}
 */
function review(args) {
  const start = performance.now();
  const { stderr } = node(['--import', PROBE, COMMAND, 'review', '--no-compile', '--lang', 'en', ...args]);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(/\d+\s*$/.exec(stderr)?.[0]) / 1e6,
    drawn: Number(/(\d+) diagrams? drawn/.exec(stderr)?.[1]),
  };
}

/**
 * @param {'java' | 'ts'} language
 * @param {number} size
 * @param {(folders: string[], scratch: string) => Outcome} measure
 * @returns {Promise<Outcome>}
 */
async function withClass(language, size, measure) {
  const scratch = mkdtempSync(join(tmpdir(), 'pookemon-bench-'));
  try {
    makeRepository(join(scratch, 'model'), language);
    const folders = Array.from({ length: size }, (_, team) => join(scratch, `team${team}`));
    for (const folder of folders) cpSync(join(scratch, 'model'), folder, { recursive: true });
    return measure(folders, scratch);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/**
 * @param {'java' | 'ts'} language
 * @param {string[]} folders
 * @returns {Outcome}
 */
function table(language, folders) {
  // The two take turns, so that a busy machine slows both alike.
  const runs = Array.from({ length: RUNS[language] }, () => ({
    few: review(folders.slice(0, 3)),
    many: review(folders),
  }));
  const quick = median(runs.map(({ few }) => few.seconds));
  const slow = median(runs.map(({ many }) => many.seconds));
  const small = median(runs.map(({ few }) => few.megabytes));
  const large = median(runs.map(({ many }) => many.megabytes));
  return {
    figure: `${figure(slow / quick)} times: ${figure(slow)} s against ${figure(quick)} s, in ${figure(large)} MB against ${figure(small)} MB`,
    isMet: slow <= 12 * quick && large <= 2 * small && slow <= 2 * FIRST_RELEASE[language],
  };
}

/**
 * @param {string[]} folders
 * @param {string} scratch
 * @returns {Outcome}
 */
function pages([team = ''], scratch) {
  const out = join(scratch, 'review');
  const first = review([team, '--out', out]);
  const again = review([team, '--out', out]);
  appendFileSync(join(team, `uml/semaine${WEEKS}.puml`), '@startuml\nclass Late\n@enduml\n');
  git(team, 'commit', '--quiet', '--all', '-m', 'Retouche');
  git(team, 'branch', '--force', `rendu${WEEKS}`);
  const changed = review([team, '--out', out]);
  let uml = 0;
  for (let week = 1; week <= WEEKS; week++) {
    git(team, 'checkout', '--quiet', `rendu${week}`);
    uml += secondsOf([COMMAND, 'uml', join(team, 'src'), '--svg', '--out', join(scratch, `uml${week}`)]);
  }
  return {
    figure: `${figure(first.seconds / uml)} times: ${figure(first.seconds)} s against ${figure(uml)} s for ${first.drawn} pictures; then ${again.drawn} in ${figure(again.seconds)} s, and ${changed.drawn} after a change`,
    isMet: first.seconds <= 1.5 * uml && again.drawn === 0 && changed.drawn === 1,
  };
}

/**
 * @param {string[]} folders
 * @param {string} scratch
 * @returns {Outcome}
 */
function memoryOfPages(folders, scratch) {
  const small = review([...folders.slice(0, 1), '--out', join(scratch, 'few')]).megabytes;
  const large = review([...folders, '--out', join(scratch, 'many')]).megabytes;
  return {
    figure: `${figure(large / small)} times: ${figure(large)} MB against ${figure(small)} MB`,
    isMet: large <= 2 * small,
  };
}

/** @type {(language: 'java' | 'ts', name: string) => Row} */
const tableRow = (language, name) => ({
  title: `reviewing 30 ${name} repositories against 3, without the compiler`,
  target: `at most 12 times as long, in twice the memory, and twice the ${FIRST_RELEASE[language]} s of version 0.1.0`,
  measure: () => withClass(language, 30, (folders) => table(language, folders)),
});

/** @type {Row[]} */
export const rows = [
  tableRow('java', 'Java'),
  tableRow('ts', 'TypeScript'),
  {
    title: 'reviewing five rendus into pages, against uml --svg on each',
    target: 'at most 1.5 times as long; a second run draws only what has changed',
    measure: () => withClass('java', 1, pages),
  },
  {
    title: 'reviewing 10 repositories into pages, against 1',
    target: 'at most twice the memory',
    measure: () => withClass('java', 10, memoryOfPages),
  },
];
