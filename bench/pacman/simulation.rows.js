// How well each strategy plays Pac-Man, and how many times faster than real time it runs with no screen.
import { figure, simulate } from '../measure.js';

/** @import { Outcome, Row } from '../measure.js' */

const FRAMES_PER_SECOND = 60;
const LEAST_SPEED = 2000;

/**
 * @param {string} strategy
 * @param {number} games
 * @param {number} leastRate
 * @returns {Outcome}
 */
function play(strategy, games, leastRate) {
  const {
    wins: [wins = 0],
    means,
    gamesPerSecond,
  } = simulate(`pacman --players ${strategy} --games ${games} --seed 1 --workers 1`);
  const { frames = NaN, score = NaN, level = NaN } = means;
  const speed = (gamesPerSecond * frames) / FRAMES_PER_SECOND;
  const outcome = `level 1 cleared in ${wins} of ${games} games, mean score ${figure(score)}, mean level ${figure(level)}`;
  return {
    figure: `${outcome}, ${figure(speed)} times real time`,
    isMet: wins >= leastRate * games && speed >= LEAST_SPEED,
  };
}

/** @type {Row[]} */
export const rows = [
  {
    title: 'expert, with no screen',
    target: `80% of first levels cleared, ${figure(LEAST_SPEED)} times real time`,
    measure: () => play('expert', 200, 0.8),
  },
  {
    title: 'random, with no screen',
    target: `${figure(LEAST_SPEED)} times real time`,
    measure: () => play('random', 500, 0),
  },
];
