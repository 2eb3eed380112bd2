import { Chance } from '../../../core/Chance.js';
import { LazyGenerator } from '../../../core/LazyGenerator.js';
import type { Random } from '../../../core/Random.js';

/** It has no generator of its own to draw from. */
const UNUSED = new LazyGenerator(() => []);

/** A decision's chance, which draws nothing when there is no choice: most targets are tied with no other. */
export class TieBreaker extends Chance {
  public constructor(private readonly random: Random) {
    super(UNUSED);
  }

  public override between(min: number, max: number): number {
    return min === max ? min : this.random.between(min, max);
  }
}
