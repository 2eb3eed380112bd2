// What the rows are made of. Each measure runs in a process of its own, so that none warms up another.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** @import { SimulationReport } from 'pookemon' */
/** @typedef {{ figure: string, isMet: boolean }} Outcome */
/** @typedef {{ title: string, target: string, measure: () => Outcome | Promise<Outcome> }} Row */

/** The file that an installation puts on the PATH. */
export const COMMAND = fileURLToPath(new URL('../dist/pookemon.js', import.meta.url));

/**
 * @param {string[]} args
 * @param {string} [cwd]
 * @returns {{ stdout: string, stderr: string }}
 */
export function node(args, cwd) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr.trim());
  return { stdout, stderr };
}

/**
 * @param {string[]} args
 * @param {string} [cwd]
 * @returns {number}
 */
export function secondsOf(args, cwd) {
  const start = performance.now();
  node(args, cwd);
  return (performance.now() - start) / 1000;
}

/**
 * @param {string} options As typed after `pookemon simulate`.
 * @returns {SimulationReport}
 */
export function simulate(options) {
  /** @type {(text: string) => SimulationReport} */
  const parse = JSON.parse;
  return parse(node([COMMAND, 'simulate', ...options.split(' '), '--json', '--lang', 'en']).stdout);
}

/**
 * The most memory that a simulation's process ever held, all threads together.
 * @param {string} options
 * @returns {number}
 */
export function peakMegabytes(options) {
  const probe = new URL('reportMemory.js', import.meta.url).href;
  return Number(node(['--import', probe, COMMAND, 'simulate', ...options.split(' ')]).stderr) / 1e6;
}

/**
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)] ?? NaN;
}

/**
 * @param {number} value
 * @returns {string}
 */
export function figure(value) {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}
