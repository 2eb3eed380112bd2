import type { Observer } from '../../patterns/observer/Observer.js';
import type { Subject } from '../../patterns/observer/Subject.js';
import type { Audience } from '../core/Audience.js';
import type { GameResult } from '../core/GameResult.js';
import { PlainMachinery } from '../core/PlainMachinery.js';
import type { Seat } from '../core/Seat.js';
import { SecretFilter } from '../core/SecretFilter.js';
import type { TurnBasedGame } from '../core/TurnBasedGame.js';
import { boardSnapshot, restoreBoard } from './boardSnapshots.js';
import type { Dealer } from './Dealer.js';
import type { HearthstoneEvent } from './HearthstoneEvent.js';
import { HearthstoneSeatView } from './HearthstoneSeatView.js';
import type { HearthstoneTypes } from './HearthstoneTypes.js';
import type { Move } from './Move.js';
import type { Board } from './players/Board.js';
import type { Kit } from './players/Kit.js';
import type { Refusal } from './Refusal.js';
import type { Snapshot } from './Snapshot.js';

/**
 * A game of mini HearthStone.
 *
 * @pattern MVC Model
 * The only door to the rules: moves come in, events and read-only views go out.
 * @pattern Observer Client
 * Owns the subject through which every view learns what happens, each with the secrets of its own seat alone.
 * @pattern Memento ConcreteOriginator
 * Goes back to a snapshot by building a new board: the views stay attached, and no aura of the old one does.
 */
export class HearthstoneGame implements TurnBasedGame<HearthstoneTypes> {
  /** @composition */
  private readonly events: Subject<HearthstoneEvent>;
  /** @composition */
  private board: Board;

  public constructor(
    snapshot: Snapshot,
    private readonly kit: Kit,
    private readonly dealer: Dealer,
  ) {
    this.events = kit.machinery.createSubject();
    this.board = restoreBoard(snapshot, kit, this.events);
  }

  public watch(audience: Audience, observer: Observer<HearthstoneEvent>): void {
    this.events.attach(new SecretFilter(audience, observer));
  }

  public start(): void {
    this.advance();
  }

  public seatToAct(): Seat {
    return this.board.active.seat;
  }

  public legalMoves(): readonly Move[] {
    return this.board.active.legalMoves();
  }

  public play(move: Move): Refusal | null {
    const refusal = this.board.active.play(move);
    if (refusal === null) this.advance();
    return refusal;
  }

  public result(): GameResult | null {
    return this.board.active.result();
  }

  /** The view is also told how to build a game, so that a strategy can try its moves on an imagined one. */
  public viewFor(audience: Audience): HearthstoneSeatView {
    return new HearthstoneSeatView(audience, this.board, (scenario, random) =>
      this.gameAt(this.dealer.complete(scenario, random)),
    );
  }

  public copy(): HearthstoneGame {
    return this.gameAt(this.snapshot());
  }

  public snapshot(): Snapshot {
    return boardSnapshot(this.board);
  }

  public restore(snapshot: Snapshot): void {
    this.board = restoreBoard(snapshot, this.kit, this.events);
  }

  /** Lets the players' states follow one another, until both stay as they are. */
  private advance(): void {
    if (this.board.player(0).advance() || this.board.player(1).advance()) this.advance();
  }

  /** Another game under the same rules, which nobody watches. */
  private gameAt(snapshot: Snapshot): HearthstoneGame {
    return new HearthstoneGame(snapshot, { ...this.kit, machinery: new PlainMachinery() }, this.dealer);
  }
}
