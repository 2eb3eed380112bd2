import type { Seat } from '../../src/model/core/Seat.js';
import type { BoardEvent } from '../../src/model/pookemon/table/BoardEvent.js';
import type { Observer } from '../../src/patterns/observer/Observer.js';

/** Adds up the damage of each player's attacks. */
export class DamageCounter implements Observer<BoardEvent> {
  private readonly totals: Map<Seat, number> = new Map();

  public update(event: BoardEvent): void {
    if (event.kind === 'attacked') this.totals.set(event.seat, this.dealtBy(event.seat) + event.damage);
  }

  public dealtBy(seat: Seat): number {
    return this.totals.get(seat) ?? 0;
  }
}
