// npm run bench [-- WORD...]: measures the rows of every bench/<folder>/*.rows.js, or those that have all the words.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';

/** @import { Row } from './measure.js' */

const bench = new URL('.', import.meta.url);
const words = process.argv.slice(2).map((word) => word.toLowerCase());

/** @returns {Promise<Row[]>} */
async function findRows() {
  /** @type {(url: string) => Promise<{ rows: Row[] }>} */
  const open = (url) => import(url);
  const found = [];
  for (const entry of readdirSync(bench, { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const folder = new URL(`${entry.name}/`, bench);
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.rows.js'))) {
      const { rows } = await open(new URL(file, folder).href);
      found.push(...rows.map((row) => ({ ...row, title: `${entry.name}: ${row.title}` })));
    }
  }
  return found.filter(({ title }) => words.every((word) => title.toLowerCase().includes(word)));
}

/**
 * A row that cannot be measured does not stop the others.
 * @param {Row} row
 * @returns {Promise<boolean>}
 */
async function report({ title, target, measure }) {
  const { figure, isMet } = await Promise.resolve()
    .then(measure)
    .catch((/** @type {unknown} */ error) => ({ figure: `not measured. ${String(error)}`, isMet: false }));
  console.log(`\n${title}\n  figure  ${figure}\n  target  ${target}: ${isMet ? 'met' : 'MISSED'}`);
  return isMet;
}

/** @returns {string} */
function load() {
  return `load ${loadavg()[0]?.toFixed(1) ?? '?'}`;
}

const rows = await findRows();
if (rows.length === 0) {
  console.error(`No row has in its title: ${words.join(' ')}`);
  process.exit(2);
}
if (!existsSync(new URL('node_modules/.package-lock.json', bench))) {
  console.error('Installing the peers…');
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: bench, stdio: ['ignore', 2, 2] });
}

const hardware = `${cpus()[0]?.model ?? 'Unknown processor'}, ${availableParallelism()} cores`;
const system = `${(totalmem() / 2 ** 30).toFixed(0)} GiB, ${process.platform}, Node ${process.version}`;
console.log(`${hardware}, ${system}, ${load()}`);
let met = 0;
for (const row of rows) if (await report(row)) met++;
console.log(`\n${met} of ${rows.length} targets met, ${load()}`);
process.exitCode = met === rows.length ? 0 : 1;
