import type { Bin, Extreme } from '../reports/SimulationReport.js';

const MAX_BINS = 14;

/** The fields of a distribution without its methods. */
export type Spread = Readonly<Pick<Distribution, 'thousandths' | 'lowest' | 'highest' | 'counts'>>;

/** How one measure is spread over the games: a count for each whole value, and the two extreme games. */
export class Distribution {
  /** The sum of the values. Whole numbers add up to the same sum however threads share the games; fractions do not. */
  public thousandths = 0;
  public lowest: Extreme = { value: Infinity, seed: 0 };
  public highest: Extreme = { value: -Infinity, seed: 0 };
  public readonly counts = new Map<number, number>();

  public add(value: number, seed: number): void {
    this.thousandths += Math.round(1000 * value);
    this.stretchTo({ value, seed });
    this.count(Math.floor(value), 1);
  }

  public merge(later: Spread): void {
    this.thousandths += later.thousandths;
    this.stretchTo(later.lowest);
    this.stretchTo(later.highest);
    for (const [value, games] of later.counts) this.count(value, games);
  }

  /** Bins of one round width, from the lowest value to the highest. */
  public histogram(): Bin[] {
    const width = this.binWidth();
    const first = Math.floor(this.lowest.value / width);
    const bins = Array.from({ length: this.binCount(width) }, (_, index) => ({
      from: (first + index) * width,
      to: (first + index + 1) * width - 1,
      games: 0,
    }));
    for (const [value, count] of this.counts) {
      const bin = bins[Math.floor(value / width) - first];
      if (bin) bin.games += count;
    }
    return bins;
  }

  /** Of two games with the same value, the earlier is kept. */
  private stretchTo(game: Extreme): void {
    if (game.value < this.lowest.value) this.lowest = game;
    if (game.value > this.highest.value) this.highest = game;
  }

  private count(value: number, games: number): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + games);
  }

  /** The smallest of 1, 2, 5, 10, 20, 50... that makes few enough bins. */
  private binWidth(): number {
    for (let power = 1; power < Infinity; power *= 10) {
      const width = [power, 2 * power, 5 * power].find((round) => this.binCount(round) <= MAX_BINS);
      if (width !== undefined) return width;
    }
    throw new RangeError('A measure must be a finite number');
  }

  private binCount(width: number): number {
    return Math.floor(this.highest.value / width) - Math.floor(this.lowest.value / width) + 1;
  }
}
