import { inject, injectable } from 'inversify';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Setup } from '../../../model/core/Setup.js';
import { gameSeed } from './gameSeed.js';
import { PLAYOUT, type Playout } from './Playout.js';
import { Tally } from './Tally.js';

/** Plays many games between strategies, one after another, and counts. */
@injectable()
export class Simulator<G extends GameTypes> {
  public constructor(@inject(PLAYOUT) private readonly playout: Playout<G>) {}

  public run(setup: Setup<G>, strategies: readonly GameStrategy<G>[], count: number): Tally {
    const tally = new Tally(strategies.length);
    for (let index = 0; index < count; index++) {
      const seed = gameSeed(setup.seed, index);
      tally.add(this.playout.play({ ...setup, seed }, strategies), seed);
    }
    return tally;
  }
}
