import { Chill, CHILLED_TEMPO } from '../../garden/Chill.js';
import type { Clock } from '../../garden/Clock.js';
import type { ReadonlyAilments } from '../readonly/ReadonlyAilments.js';
import type { AilmentsSnapshot } from '../Snapshot.js';

/** Besides the cold, what stops a zombie dead. */
export class Ailments extends Chill implements ReadonlyAilments {
  private frozenUntil = 0;
  private butteredUntil = 0;

  public constructor(
    private readonly isColdProof: boolean,
    clock: Clock,
  ) {
    super(clock);
  }

  public get isFrozen(): boolean {
    return this.clock.now < this.frozenUntil;
  }

  public get isButtered(): boolean {
    return this.clock.now < this.butteredUntil;
  }

  public override get tempo(): number {
    if (this.isFrozen || this.isButtered) return 0;
    return this.isChilled ? CHILLED_TEMPO : 1;
  }

  public override chill(ticks: number): void {
    if (!this.isColdProof) super.chill(ticks);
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

  public override save(): AilmentsSnapshot {
    return { ...super.save(), frozenUntil: this.frozenUntil, butteredUntil: this.butteredUntil };
  }

  public override restore(saved: AilmentsSnapshot): void {
    super.restore(saved);
    this.frozenUntil = saved.frozenUntil;
    this.butteredUntil = saved.butteredUntil;
  }
}
