import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Audience } from '../../core/Audience.js';
import type { GameResult } from '../../core/GameResult.js';
import type { Seat } from '../../core/Seat.js';
import { SecretFilter } from '../../core/SecretFilter.js';
import type { TurnBasedGame } from '../../core/TurnBasedGame.js';
import { boardSnapshot } from './board/boardSnapshots.js';
import type { Dealer } from './Dealer.js';
import type { FullGame } from './FullGame.js';
import type { Move } from './Move.js';
import type { Snapshot } from './Snapshot.js';
import { TableSetter } from './TableSetter.js';
import type { UnoEvent } from './UnoEvent.js';
import type { UnoRefusal } from './UnoRefusal.js';
import { UnoSeatView } from './UnoSeatView.js';
import type { UnoTypes } from './UnoTypes.js';
import type { VariantRules } from './variants/VariantRules.js';

/**
 * Signs the contract that all the games share, on behalf of `Game`, which knows nothing of it.
 *
 * @pattern Memento ConcreteOriginator
 * Writes the board and the phase into a snapshot, and goes back to one without losing its observers.
 */
export class UnoGame implements TurnBasedGame<UnoTypes> {
  /** @composition */
  private game: FullGame;

  /** A copied or imagined game, which nobody follows, has the plain setter and subject. */
  public constructor(
    snapshot: Snapshot,
    private readonly rules: VariantRules,
    private readonly dealer: Dealer,
    private readonly setter: TableSetter = new TableSetter(),
    /** @composition */
    private readonly events: Subject<UnoEvent> = new EventPublisher(),
  ) {
    this.game = setter.set(snapshot, rules, events);
  }

  public watch(audience: Audience, observer: Observer<UnoEvent>): void {
    this.events.attach(new SecretFilter(audience, observer));
  }

  public start(): void {
    this.game.resume();
  }

  public seatToAct(): Seat {
    return this.game.moves.phase.actor.seat;
  }

  public legalMoves(): readonly Move[] {
    return this.game.moves.legalMoves();
  }

  public play(move: Move): UnoRefusal | null {
    return this.game.play(move);
  }

  /** Only one player scores in a round, so whoever won the last one has won the game. */
  public result(): GameResult | null {
    if (!this.game.isOver()) return null;
    const { scores, firstSeat, turn } = this.game.board;
    const winner = scores.rounds.at(-1)?.winner ?? null;
    const points = winner === null ? 0 : scores.scoreOf(winner);
    return { winner, firstSeat, measures: { rounds: scores.rounds.length, turns: turn, points } };
  }

  /** The view is also told how to build a game, so that a strategy can try its moves on an imagined one. */
  public viewFor(audience: Audience): UnoSeatView {
    return new UnoSeatView(audience, this.game.moves, this.game.board, (scenario, random) =>
      this.gameAt(this.dealer.complete(scenario, random)),
    );
  }

  public copy(): UnoGame {
    return this.gameAt(this.snapshot());
  }

  public snapshot(): Snapshot {
    return { phase: this.game.moves.name, ...boardSnapshot(this.game.board) };
  }

  public restore(snapshot: Snapshot): void {
    this.game = this.setter.set(snapshot, this.rules, this.events);
  }

  private gameAt(snapshot: Snapshot): UnoGame {
    return new UnoGame(snapshot, this.rules, this.dealer);
  }
}
