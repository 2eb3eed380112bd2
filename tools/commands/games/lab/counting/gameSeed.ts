import { MAX_SEED, Random } from '../../../../../src/model/core/Random.js';

/**
 * The seed of a simulation's game, counted from 0. It depends on nothing else, so any thread can play any game.
 * The seeds follow one another from a drawn start, so that the runs of seeds 1 and 2 do not overlap.
 */
export function gameSeed(simulationSeed: number, index: number): number {
  return (Random.fromSeed(simulationSeed).between(0, MAX_SEED) + index) % (MAX_SEED + 1);
}

/** Which game of a simulation has this seed. */
export function gameIndex(simulationSeed: number, seed: number): number {
  return (seed - gameSeed(simulationSeed, 0) + MAX_SEED + 1) % (MAX_SEED + 1);
}
