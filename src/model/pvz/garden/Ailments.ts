import { CHILLED_TEMPO } from '../figures.js';
import type { ReadonlyAilments } from '../readonly/ReadonlyAilments.js';
import type { Clock } from './Clock.js';

/** What slows or stops a zombie. A new dose renews an ailment, and never adds to it. */
export class Ailments implements ReadonlyAilments {
  private chilledUntil = 0;
  private frozenUntil = 0;
  private butteredUntil = 0;

  public constructor(
    private readonly isColdProof: boolean,
    private readonly clock: Clock,
  ) {}

  public get isChilled(): boolean {
    return this.clock.now < this.chilledUntil;
  }

  public get isFrozen(): boolean {
    return this.clock.now < this.frozenUntil;
  }

  public get isButtered(): boolean {
    return this.clock.now < this.butteredUntil;
  }

  /** How fast the zombie lives: 1, a half when chilled, 0 when stopped. */
  public get tempo(): number {
    if (this.isFrozen || this.isButtered) return 0;
    return this.isChilled ? CHILLED_TEMPO : 1;
  }

  public chill(ticks: number): void {
    if (!this.isColdProof) this.chilledUntil = Math.max(this.chilledUntil, this.clock.now + ticks);
  }

  public freeze(ticks: number): void {
    if (!this.isColdProof) this.frozenUntil = this.clock.now + ticks;
  }

  public butter(ticks: number): void {
    this.butteredUntil = this.clock.now + ticks;
  }

  public thaw(): void {
    this.chilledUntil = 0;
    this.frozenUntil = 0;
  }
}
