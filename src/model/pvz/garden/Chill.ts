import type { ChillMemento } from '../mementos.js';
import type { Clock } from './Clock.js';

export const CHILLED_TEMPO = 0.5;

/** The cold that slows a zombie. A new dose renews it, and never adds to it. */
export class Chill {
  protected chilledUntil: number = 0;

  public constructor(protected readonly clock: Clock) {}

  public get isChilled(): boolean {
    return this.clock.now < this.chilledUntil;
  }

  /** How fast the zombie walks and eats. */
  public get tempo(): number {
    return this.isChilled ? CHILLED_TEMPO : 1;
  }

  public chill(ticks: number): void {
    this.chilledUntil = Math.max(this.chilledUntil, this.clock.now + ticks);
  }

  public save(): ChillMemento {
    return { chilledUntil: this.chilledUntil };
  }

  public restore(memento: ChillMemento): void {
    this.chilledUntil = memento.chilledUntil;
  }
}
