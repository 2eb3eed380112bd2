import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Board } from '../players/Board.js';
import type { BoardEvent } from '../players/BoardEvent.js';
import type { HearthstoneEvent } from './HearthstoneEvent.js';

/** Passes the board's news on to the game's observers, and tells a player who draws which cards came. */
export class EventRelay implements Observer<BoardEvent> {
  public constructor(
    private readonly board: Board,
    private readonly events: Subject<HearthstoneEvent>,
  ) {}

  public update(event: BoardEvent): void {
    this.events.notify(event);
    if (event.kind !== 'cards-drawn') return;
    const { seat, count } = event;
    const drawn = this.board.player(seat).hand.cards.slice(-count);
    this.events.notify({ kind: 'cards-seen', seat, onlyFor: seat, cards: drawn.map(({ name }) => name) });
  }
}
