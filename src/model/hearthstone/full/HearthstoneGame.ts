import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Audience } from '../../core/Audience.js';
import type { GameResult } from '../../core/GameResult.js';
import type { Seat } from '../../core/Seat.js';
import { SecretFilter } from '../../core/SecretFilter.js';
import type { TurnBasedGame } from '../../core/TurnBasedGame.js';
import type { Dealer } from './Dealer.js';
import type { HearthstoneEvent } from './HearthstoneEvent.js';
import type { HearthstoneRefusal } from './HearthstoneRefusal.js';
import { HearthstoneSeatView } from './HearthstoneSeatView.js';
import type { HearthstoneTypes } from './HearthstoneTypes.js';
import type { Kit } from './Kit.js';
import { legalMoves } from './legalMoves.js';
import type { Move } from './Move.js';
import type { Snapshot } from './Snapshot.js';
import type { Table } from './Table.js';
import { TableSetter } from './TableSetter.js';

/**
 * Signs the contract that all the games share, on behalf of `Game`, which knows nothing of it.
 *
 * @pattern Memento ConcreteOriginator
 * Goes back to a snapshot by building a new board: the views stay attached, and no aura of the old one does.
 */
export class HearthstoneGame implements TurnBasedGame<HearthstoneTypes> {
  /** @composition */
  private table: Table;

  /** A copied or imagined game, which nobody follows, has the plain setter and subject. */
  public constructor(
    snapshot: Snapshot,
    private readonly kit: Kit,
    private readonly dealer: Dealer,
    private readonly setter: TableSetter = new TableSetter(),
    /** @composition */
    private readonly events: Subject<HearthstoneEvent> = new EventPublisher(),
  ) {
    this.table = setter.set(snapshot, kit, events);
  }

  public watch(audience: Audience, observer: Observer<HearthstoneEvent>): void {
    this.events.attach(new SecretFilter(audience, observer));
  }

  public start(): void {
    this.table.start();
  }

  public seatToAct(): Seat {
    return this.table.board.active.seat;
  }

  public legalMoves(): readonly Move[] {
    return legalMoves(this.table.board, this.kit.rules);
  }

  public play(move: Move): HearthstoneRefusal | null {
    return this.table.play(move);
  }

  public result(): GameResult | null {
    if (!this.table.isOver()) return null;
    const { board } = this.table;
    const winner = board.winner();
    const health = winner === null ? 0 : board.player(winner).life.health;
    return { winner, firstSeat: board.firstSeat, measures: { turns: board.turn, health } };
  }

  /** The view is also told how to build a game, so that a strategy can try its moves on an imagined one. */
  public viewFor(audience: Audience): HearthstoneSeatView {
    return new HearthstoneSeatView(audience, this.table.board, this.kit.rules, (scenario, random) =>
      this.gameAt(this.dealer.complete(scenario, random)),
    );
  }

  public copy(): HearthstoneGame {
    return this.gameAt(this.snapshot());
  }

  public snapshot(): Snapshot {
    return this.table.board.snapshot();
  }

  public restore(snapshot: Snapshot): void {
    this.table = this.setter.set(snapshot, this.kit, this.events);
  }

  private gameAt(snapshot: Snapshot): HearthstoneGame {
    return new HearthstoneGame(snapshot, this.kit, this.dealer);
  }
}
