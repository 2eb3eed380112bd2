// Who wins on each terrain, and how many times faster than real time the game runs with no screen.
import { figure, simulate } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */

const GAMES = 200;
const LEAST_SPEED = 200;

/** `expert` was not tuned on the games of this seed. */
const UNSEEN_SEED = 2026;

/**
 * @param {string} terrain
 * @param {string} strategy
 * @returns {{ wins: number, speed: number }}
 */
function play(terrain, strategy) {
  const { wins, means, gamesPerSecond } = simulate(
    `pvz --terrain ${terrain} --players ${strategy} --games ${GAMES} --seed ${UNSEEN_SEED} --workers 1`,
  );
  return { wins: wins[0] ?? NaN, speed: gamesPerSecond * (means.seconds ?? NaN) };
}

/**
 * @param {string} terrain
 * @returns {Outcome}
 */
function compare(terrain) {
  const expert = play(terrain, 'expert');
  const random = play(terrain, 'random');
  return {
    figure: `expert wins ${expert.wins} of ${GAMES} and random ${random.wins}, ${figure(expert.speed)} times real time`,
    isMet: expert.wins >= 0.7 * GAMES && random.wins < 0.3 * GAMES && expert.speed >= LEAST_SPEED,
  };
}

/** @type {Row[]} */
export const rows = ['day', 'night', 'pool', 'fog', 'roof'].map((terrain) => ({
  title: `${terrain}, with no screen`,
  target: `expert wins 70% and random under 30%, ${LEAST_SPEED} times real time`,
  measure: () => compare(terrain),
}));
