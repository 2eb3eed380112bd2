import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { Chance } from '../../core/Chance.js';
import { seconds } from '../figures.js';

/** The garden's chance, in the forms that its rules use. */
export class Dice extends Chance {
  /** Four integers, not all zero. The same ones give the same draws. */
  public constructor(state: readonly number[]) {
    super(xoroshiro128plusFromState(state));
  }

  public state(): readonly number[] {
    return this.generator.getState();
  }

  /** A duration in ticks, between two numbers of seconds. */
  public ticks(min: number, max: number): number {
    return this.between(seconds(min), seconds(max));
  }

  /** To two decimal places. */
  public decimal(min: number, max: number): number {
    return this.between(Math.round(100 * min), Math.round(100 * max)) / 100;
  }

  public weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    const total = items.reduce((sum, item) => sum + weightOf(item), 0);
    let ticket = this.between(1, total);
    for (const item of items) {
      ticket -= weightOf(item);
      if (ticket <= 0) return item;
    }
    throw new RangeError('There is nothing to draw from');
  }
}
