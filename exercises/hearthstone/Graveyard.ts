import type { Seat } from '../../src/model/core/Seat.js';
import type { MinionName } from '../../src/model/hearthstone/names.js';
import type { BoardEvent } from '../../src/model/hearthstone/players/BoardEvent.js';
import type { Observer } from '../../src/patterns/observer/Observer.js';

export class Graveyard implements Observer<BoardEvent> {
  private readonly dead: Map<Seat, readonly MinionName[]> = new Map();

  public update(event: BoardEvent): void {
    if (event.kind === 'minions-died')
      this.dead.set(event.seat, [...this.deadOf(event.seat), ...event.minions]);
  }

  public deadOf(seat: Seat): readonly MinionName[] {
    return this.dead.get(seat) ?? [];
  }
}
