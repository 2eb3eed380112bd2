import { inject, injectable } from 'inversify';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { MAX_SEED, Random } from '../../../model/core/Random.js';
import type { Setup } from '../../../model/core/Setup.js';
import { PLAYOUT, type Playout } from './Playout.js';
import { Tally } from './Tally.js';

/** Plays many games between strategies, and counts. */
@injectable()
export class Simulator<G extends GameTypes> {
  public constructor(@inject(PLAYOUT) private readonly playout: Playout<G>) {}

  public run(setup: Setup<G>, strategies: readonly GameStrategy<G>[], count: number): Tally {
    // The games take consecutive seeds from a drawn start, so that the runs of seeds 1 and 2 do not overlap.
    const firstSeed = Random.fromSeed(setup.seed).between(0, MAX_SEED);
    const tally = new Tally(strategies.length);
    for (let index = 0; index < count; index++) {
      tally.add(this.playout.play({ ...setup, seed: (firstSeed + index) % (MAX_SEED + 1) }, strategies));
    }
    return tally;
  }
}
