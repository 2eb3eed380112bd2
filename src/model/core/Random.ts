import { Chance } from './Chance.js';
import { LazyGenerator } from './LazyGenerator.js';

/** Four 32-bit integers, not all zero. */
export type RandomState = readonly number[];

export const MAX_SEED = 2 ** 32 - 1;

/** Chance that can be saved and taken up again. Its seed, which a strategy must not learn, is in no field. */
export class Random extends Chance {
  public constructor(start: RandomState | Readonly<{ seed: number; stream: number }>) {
    super(new LazyGenerator(() => ('seed' in start ? Random.stateOf(start.seed, start.stream) : start)));
  }

  /** One seed gives many independent streams: stream 0 is for the rules, the others for decisions. */
  public static override fromSeed(seed: number, stream = 0): Random {
    return new Random({ seed, stream });
  }

  public shuffle<Item>(items: readonly Item[]): Item[] {
    return this.sample(items, items.length);
  }

  public state(): RandomState {
    return this.generator.getState();
  }

  /** Stream 0 is that of `Chance.fromSeed`. `| 0` keeps the sums 32-bit integers, which are much faster than floats. */
  private static stateOf(seed: number, stream: number): RandomState {
    const word = (index: number): number =>
      Chance.hash((Chance.hash(((seed | 0) + Math.imul(index, Chance.STRIDE)) | 0) + stream) | 0);
    return [word(1), word(2), word(3), word(4)];
  }
}

/** Draws the same numbers. The strategy's own `pick` and `sample` would be handed the objects that all games share. */
export function drawingFrom(random: Random): Random {
  return Object.assign(new Random(random.state()), {
    between: (min: number, max: number) => random.between(min, max),
    state: () => random.state(),
  });
}
