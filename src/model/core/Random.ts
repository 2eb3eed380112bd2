import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt } from './lists.js';

/** Four 32-bit integers, not all zero. */
export type RandomState = readonly number[];

export const MAX_SEED = 2 ** 32 - 1;

type Seeding = Readonly<{ seed: number; stream: number }>;
type Generator = ReturnType<typeof xoroshiro128plusFromState>;

/** A seeded source of chance: the same seed always gives the same draws. */
export class Random {
  private built: Generator | null = null;

  public constructor(private readonly start: RandomState | Seeding) {}

  /** Built for the first draw: every decision is given a `Random`, and most never use it. */
  private get generator(): Generator {
    const { start } = this;
    return (this.built ??= xoroshiro128plusFromState('seed' in start ? stateOf(start) : start));
  }

  /** One seed gives many independent streams: stream 0 is for the rules, the others for decisions. */
  public static fromSeed(seed: number, stream = 0): Random {
    return new Random({ seed, stream });
  }

  /** An integer from `min` to `max`, both included. */
  public between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  public pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.between(0, items.length - 1));
  }

  /** `count` different items, in random order. */
  public sample<Item>(items: readonly Item[], count: number): Item[] {
    const pool = [...items];
    for (let next = 0; next < count; next++) {
      const chosen = this.between(next, pool.length - 1);
      const item = itemAt(pool, chosen);
      pool[chosen] = itemAt(pool, next);
      pool[next] = item;
    }
    return pool.slice(0, count);
  }

  public shuffle<Item>(items: readonly Item[]): Item[] {
    return this.sample(items, items.length);
  }

  public state(): RandomState {
    return this.generator.getState();
  }
}

/** The generator does not mix its own state: unmixed, the seeds 1, 2, 3... would toss 0, 1, 0... */
function stateOf({ seed, stream }: Seeding): RandomState {
  return [mix(seed, stream, 1), mix(seed, stream, 2), mix(seed, stream, 3), mix(seed, stream, 4)];
}

/** One word of a generator's state. `| 0` keeps the sums 32-bit integers, which are much faster than floats. */
function mix(seed: number, stream: number, index: number): number {
  return scramble((scramble(((seed | 0) + Math.imul(index, 0x3c6ef372)) | 0) + stream) | 0);
}

/** Spreads every bit of a 32-bit integer over all the others (the last step of the MurmurHash3 hash). */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
