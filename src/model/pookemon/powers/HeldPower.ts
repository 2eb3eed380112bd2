import type { Power } from './Power.js';

/** A `dormant` power has just changed hands, and wakes at its holder's next turn. */
export type PowerStatus = 'unspent' | 'spent' | 'dormant';

/** A power, and how far its holder has used it. It never changes: a use gives a new one. */
export class HeldPower {
  public constructor(
    public readonly power: Power,
    public readonly status: PowerStatus = 'unspent',
    /** Since its owner's turn began. */
    public readonly usesMade: number = 0,
  ) {}

  /** Whether it must wait for the next turn, in a holder that plays so many times a turn. */
  public mustRest(plays: number): boolean {
    return this.status === 'dormant' || this.usesMade >= (this.power.isSingleUse ? 1 : plays);
  }

  public used(): HeldPower {
    return new HeldPower(this.power, this.power.isSingleUse ? 'spent' : this.status, this.usesMade + 1);
  }

  /** When a new turn starts. */
  public rested(): HeldPower {
    return new HeldPower(this.power, this.status === 'spent' ? 'spent' : 'unspent');
  }
}
