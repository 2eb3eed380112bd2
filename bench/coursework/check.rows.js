import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, figure, median, node, secondsOf } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */

const RUNS = 3;
const SMALL = 40;

/**
 * Five classes of Java, with a pattern and several faults of design. They all extend one base.
 * @param {number} rank
 * @returns {Record<string, string>}
 */
function corner(rank) {
  const state = (
    /** @type {string} */ name,
    /** @type {string} */ next,
  ) => `class ${name}${rank} implements Phase${rank} {
    public Phase${rank} next(Arena${rank} arena) {
      for (Thing thing : arena.getThings()) if (thing.life() > ${rank}) thing.hurt(Math.max(1, thing.life() / 2));
      return arena.getThings().isEmpty() ? this : new ${next}${rank}();
    }
  }`;
  return {
    Phase: `interface Phase${rank} { Phase${rank} next(Arena${rank} arena); }`,
    Day: state('Day', 'Night'),
    Night: state('Night', 'Day'),
    Beast: `class Beast${rank} extends Thing { public int fur; void roar() { fur--; System.out.println("Grr"); } }`,
    Arena: `class Arena${rank} {
      private Phase${rank} phase = new Day${rank}();
      private final java.util.List<Thing> things = new java.util.ArrayList<>();
      public java.util.List<Thing> getThings() { return things; }
      void turn() { phase = phase.next(this); things.add(new Beast${rank}()); }
    }`,
  };
}

/**
 * @param {string} folder
 * @param {number} corners
 */
function writeProject(folder, corners) {
  mkdirSync(join(folder, 'src'), { recursive: true });
  const base =
    'class Thing { private int life; int life() { return life; } void hurt(int n) { life -= n; } }';
  writeFileSync(join(folder, 'src/Thing.java'), base);
  for (let rank = 0; rank < corners; rank++)
    for (const [name, text] of Object.entries(corner(rank)))
      writeFileSync(join(folder, `src/${name}${rank}.java`), text);
}

/**
 * @param {(scratch: string) => Outcome} measure
 * @returns {() => Outcome}
 */
function inScratch(measure) {
  return () => {
    const scratch = mkdtempSync(join(tmpdir(), 'pookemon-bench-'));
    try {
      return measure(scratch);
    } finally {
      rmSync(scratch, { recursive: true });
    }
  };
}

/** @type {(folder: string) => string[]} */
const checking = (folder) => [COMMAND, 'check', folder, '--no-compile'];

/** @type {(scratch: string) => Outcome} */
function againstUml(scratch) {
  node([COMMAND, 'step', '5', '--out', join(scratch, 'step')]);
  const check = [];
  const uml = [];
  for (let run = 0; run < RUNS; run++) {
    check.push(secondsOf(checking(join(scratch, 'step'))));
    uml.push(secondsOf([COMMAND, 'uml', join(scratch, 'step/src'), '--out', join(scratch, String(run))]));
  }
  const ratio = median(check) / median(uml);
  return {
    figure: `${figure(ratio)} times: ${figure(median(check))} s against ${figure(median(uml))} s`,
    isMet: ratio <= 2,
  };
}

/** @type {(scratch: string) => Outcome} */
function tenTimesLarger(scratch) {
  const [small = NaN, large = NaN] = [SMALL, 10 * SMALL].map((corners) => {
    const folder = join(scratch, String(corners));
    writeProject(folder, corners);
    return median(Array.from({ length: RUNS }, () => secondsOf(checking(folder))));
  });
  const probe = new URL('../reportMemory.js', import.meta.url).href;
  const megabytes =
    Number(node(['--import', probe, ...checking(join(scratch, String(10 * SMALL)))]).stderr) / 1e6;
  return {
    figure: `${figure(large / small)} times: ${figure(large)} s against ${figure(small)} s, in ${figure(megabytes)} MB`,
    isMet: large / small <= 10 && megabytes < 500,
  };
}

/** @type {Row[]} */
export const rows = [
  {
    title: 'check of step 5, without the compiler',
    target: 'at most 2 times uml',
    measure: inScratch(againstUml),
  },
  {
    title: 'check of 2,000 Java classes against 200',
    target: 'at most 10 times, in under 500 MB',
    measure: inScratch(tenTimesLarger),
  },
];
