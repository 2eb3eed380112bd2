import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** The only source of randomness. The same seed gives the same draws, so a game can be played again. */
export class Chance {
  /** Any large number would do: it keeps the four integers of a seed apart. */
  protected static readonly STRIDE: number = 0x3c6ef372;

  public constructor(protected readonly generator: RandomGenerator) {}

  /** The generator starts from four integers. Unless they are hashed, the seeds 1, 2, 3 toss 0, 1, 0. */
  public static fromSeed(seed: number): Chance {
    const state = [1, 2, 3, 4].map((word) => Chance.hash(Chance.hash(seed + word * Chance.STRIDE)));
    return new Chance(xoroshiro128plusFromState(state));
  }

  /** An integer from `min` to `max`, both included. */
  public between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  public pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new RangeError('There is nothing to pick from');
    return item;
  }

  /** `count` different items, in random order: each place in turn swaps with one of those that are left. */
  public sample<Item>(items: readonly Item[], count: number): Item[] {
    const pool = [...items];
    for (let place = 0; place < count; place++) {
      const other = this.between(place, pool.length - 1);
      const here = pool[place];
      const there = pool[other];
      if (here === undefined || there === undefined) throw new RangeError('There are too few items');
      pool[place] = there;
      pool[other] = here;
    }
    return pool.slice(0, count);
  }

  /** The last step of MurmurHash3: each bit of the value changes about half of the result's. */
  protected static hash(value: number): number {
    const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
    return second ^ (second >>> 16);
  }
}
