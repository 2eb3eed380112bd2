import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Is built for the first draw: every decision of a simulation is given a `Random`, and most never use it. */
export class LazyGenerator implements RandomGenerator {
  readonly #start: () => readonly number[];
  #built: RandomGenerator | null = null;

  public constructor(start: () => readonly number[]) {
    this.#start = start;
  }

  public next(): number {
    return this.#generator().next();
  }

  public clone(): RandomGenerator {
    return this.#generator().clone();
  }

  public getState(): readonly number[] {
    return this.#generator().getState();
  }

  #generator(): RandomGenerator {
    return (this.#built ??= xoroshiro128plusFromState(this.#start()));
  }
}
