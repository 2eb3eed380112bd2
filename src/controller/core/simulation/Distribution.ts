import type { Bin, Extreme } from '../../../view/core/simulation/SimulationReport.js';

const MAX_BINS = 14;

/** How one measure is spread over the games: a count for each whole value, and the two extreme games. */
export class Distribution {
  public total = 0;
  public lowest: Extreme;
  public highest: Extreme;
  private readonly counts = new Map<number, number>();

  /** Starts with its first game. */
  public constructor(value: number, seed: number) {
    this.lowest = { value, seed };
    this.highest = { value, seed };
    this.add(value, seed);
  }

  public add(value: number, seed: number): void {
    this.total += value;
    if (value < this.lowest.value) this.lowest = { value, seed };
    if (value > this.highest.value) this.highest = { value, seed };
    const whole = Math.floor(value);
    this.counts.set(whole, (this.counts.get(whole) ?? 0) + 1);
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
