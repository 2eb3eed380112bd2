import type { Score } from '../../src/model/pacman/chase/Score.js';
import { StreakCounter } from './StreakCounter.js';

/** Starts following what a score is told. What it returns gives the longest run of small dots so far. */
export function watchStreaks(score: Score): { getLongest(): number } {
  const counter = new StreakCounter();
  score.attach(counter);
  return counter;
}
