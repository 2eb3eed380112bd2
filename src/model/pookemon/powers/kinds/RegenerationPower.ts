import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import type { Selection } from '../Selection.js';

/** Régénération: another ally may use its spent power a second time. */
export class RegenerationPower extends Power {
  public readonly selections: readonly Selection[] = [
    { zone: 'allies', amount: 'one', accepts: (ally) => ally.power?.status === 'spent' },
  ];

  public apply({ target }: PowerContext): void {
    // Its uses of this turn still count, so a power spent just now waits for the next one.
    target.hold(target.power && { ...target.power, status: 'unspent' });
  }
}
