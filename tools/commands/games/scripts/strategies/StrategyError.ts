import type { StrategyFault } from './StrategyFault.js';

/** Carries a student's mistake out of the game, up to the command, which knows the seed. */
export class StrategyError extends Error {
  public constructor(public readonly fault: StrategyFault) {
    super(`The strategy of seat ${fault.seat} failed: ${fault.mistake.kind}`);
  }
}
