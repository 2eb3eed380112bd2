import { itemAt } from '../../core/lists.js';
import { Random } from '../../core/Random.js';
import { seconds } from '../figures.js';

/** The garden's chance, in the forms that its rules use. */
export class Dice extends Random {
  /** A duration in ticks, between two numbers of seconds. */
  public ticks(min: number, max: number): number {
    return this.between(seconds(min), seconds(max));
  }

  /** To two decimal places. */
  public decimal(min: number, max: number): number {
    return this.between(Math.round(100 * min), Math.round(100 * max)) / 100;
  }

  public oneTimeIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  public weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    const total = items.reduce((sum, item) => sum + weightOf(item), 0);
    let ticket = this.between(1, total);
    const winner = items.findIndex((item) => (ticket -= weightOf(item)) <= 0);
    return itemAt(items, winner);
  }
}
