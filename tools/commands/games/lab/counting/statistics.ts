import type { Estimate } from '../reports/SimulationReport.js';

/** 95% of a normal distribution lies within so many standard deviations of its mean. */
const Z = 1.959964;

/**
 * A rate with its 95% interval, by Wilson's formula. The schoolbook `rate ± 1.96 σ` would claim certainty
 * after 10 wins out of 10; this one says "72% to 100%". `baseline` is taken off all three figures.
 */
export function estimate(successes: number, trials: number, baseline = 0): Estimate {
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const rate = trials === 0 ? baseline : successes / trials;
  const margin = (Z * Math.sqrt(trials * rate * (1 - rate) + Z ** 2 / 4)) / (trials + Z ** 2);
  return {
    rate: rounded(rate - baseline, 4),
    low: rounded(centre - margin - baseline, 4),
    high: rounded(centre + margin - baseline, 4),
  };
}

/** Never gives `-0`, which would be shown with its sign. */
export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) + 0;
}

export function perSecond(games: number, milliseconds: number): number {
  const speed = (1000 * games) / milliseconds;
  return rounded(speed, speed < 100 ? 1 : 0);
}
