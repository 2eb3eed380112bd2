import { fileURLToPath } from 'node:url';
import { figure, median, node, peakMegabytes, simulate } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */
/** @import { PeerReport } from './timePeer.js' */

const CLASSIC = 'pookemon --rules phase1 --players classic,classic';
const ROUNDS = 3;

/** A round of the speed takes seconds, in which a shared machine may slow one engine and not the other. */
const SPEED_ROUNDS = 15;

/** No weight of `expert` may be tuned on the games of this seed. */
const UNSEEN_SEED = 20_000_003;

/**
 * @param {string} rules
 * @param {number} leastRate
 * @param {number} leastSpeed
 * @returns {Outcome}
 */
function expert(rules, leastRate, leastSpeed) {
  const { winRates, gamesPerSecond } = simulate(
    `pookemon --rules ${rules} --players expert,classic --games 10000 --seed ${UNSEEN_SEED} --workers 1`,
  );
  const { rate, low, high } = winRates[0] ?? { rate: 0, low: 0, high: 0 };
  const wins = `${(100 * rate).toFixed(2)}% wins (${figure(100 * low)} to ${figure(100 * high)})`;
  return {
    figure: `${wins}, ${figure(gamesPerSecond)} games a second`,
    isMet: rate >= leastRate && gamesPerSecond >= leastSpeed,
  };
}

/**
 * @param {string} file
 * @returns {PeerReport}
 */
function peer(file) {
  /** @type {(text: string) => PeerReport} */
  const parse = JSON.parse;
  return parse(node([fileURLToPath(new URL(file, import.meta.url))]).stdout);
}

/**
 * The mean length of the games is shown too, as a sign that the three play the same game.
 * @returns {Outcome}
 */
function speed() {
  const rounds = Array.from({ length: SPEED_ROUNDS }, () => {
    const { gamesPerSecond, means } = simulate(`${CLASSIC} --games 30000 --workers 1`);
    const ours = { gamesPerSecond, meanTurns: means.turns ?? NaN };
    return { ours, framework: peer('boardgameio.js'), ceiling: peer('typedArrays.js') };
  });
  /** @type {(reports: PeerReport[]) => string} */
  const describe = (reports) =>
    `${figure(median(reports.map((report) => report.gamesPerSecond)))} games a second, ` +
    `of ${figure(median(reports.map((report) => report.meanTurns)))} turns`;
  const ratios = rounds.map(({ ours, framework }) => ours.gamesPerSecond / framework.gamesPerSecond);
  const ratio = median(ratios);
  const lines = [
    `${figure(ratio)} times (${figure(Math.min(...ratios))} to ${figure(Math.max(...ratios))} in single rounds)`,
    `POOkemon      ${describe(rounds.map(({ ours }) => ours))}`,
    `boardgame.io  ${describe(rounds.map(({ framework }) => framework))}`,
    `typed arrays  ${describe(rounds.map(({ ceiling }) => ceiling))}`,
  ];
  return { figure: lines.join('\n          '), isMet: ratio >= 100 };
}

/** @returns {Outcome} */
function workers() {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    one: simulate(`${CLASSIC} --games 300000 --workers 1`).gamesPerSecond,
    two: simulate(`${CLASSIC} --games 300000 --workers 2`).gamesPerSecond,
  }));
  const one = median(rounds.map((round) => round.one));
  const two = median(rounds.map((round) => round.two));
  return {
    figure: `${figure(two / one)} times: ${figure(two)} games a second against ${figure(one)}`,
    isMet: two / one >= 1.6,
  };
}

/** @returns {Outcome} */
function memory() {
  const short = peakMegabytes(`${CLASSIC} --games 100000 --workers 2`);
  const long = peakMegabytes(`${CLASSIC} --games 1000000 --workers 2`);
  return {
    figure: `${figure(long / short)} times: ${figure(long)} MB against ${figure(short)} MB`,
    isMet: long / short <= 1.2 && long < 250,
  };
}

/** @type {Row[]} */
export const rows = [
  {
    title: 'expert against classic, phase1, 10,000 games',
    target: '96% wins, at 50 games a second on one thread',
    measure: () => expert('phase1', 0.96, 50),
  },
  {
    title: 'expert against classic, phase2, 10,000 games',
    target: '90% wins',
    measure: () => expert('phase2', 0.9, 0),
  },
  {
    title: 'speed of classic against classic, on one thread',
    target: '100 times boardgame.io',
    measure: speed,
  },
  { title: 'two workers against one, 300,000 games', target: '1.6 times', measure: workers },
  {
    title: 'peak memory, 1,000,000 games against 100,000',
    target: 'at most 1.2 times, and under 250 MB',
    measure: memory,
  },
];
