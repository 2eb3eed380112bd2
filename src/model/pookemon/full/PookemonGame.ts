import { EventPublisher } from '../../../patterns/observer/EventPublisher.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Audience } from '../../core/Audience.js';
import type { GameResult } from '../../core/GameResult.js';
import type { Random } from '../../core/Random.js';
import type { Seat } from '../../core/Seat.js';
import { SecretFilter } from '../../core/SecretFilter.js';
import type { TurnBasedGame } from '../../core/TurnBasedGame.js';
import type { Move } from './Move.js';
import type { PookemonEvent } from './PookemonEvent.js';
import type { PookemonRefusal } from './PookemonRefusal.js';
import { PookemonSeatView } from './PookemonSeatView.js';
import type { PookemonTypes } from './PookemonTypes.js';
import { PoweredTable } from './powers/PoweredTable.js';
import type { Scenario } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';
import type { Table } from './Table.js';
import { TableSetter } from './TableSetter.js';

/** That of copied and imagined games, which nobody follows. */
const PLAIN_SETTER = new TableSetter();

/**
 * Signs the contract that all the games share, on behalf of `Game`, which knows nothing of it.
 * Its fields are `#`: a strategy is handed one when it imagines, and must find no way from there to the real one.
 *
 * @pattern Memento ConcreteOriginator
 * Writes the table into a snapshot, and goes back to one without losing its observers.
 */
export class PookemonGame implements TurnBasedGame<PookemonTypes> {
  readonly #setter: TableSetter;
  #table: Table;

  public constructor(table: Table, setter: TableSetter = PLAIN_SETTER) {
    this.#setter = setter;
    this.#table = table;
  }

  public watch(audience: Audience, observer: Observer<PookemonEvent>): void {
    this.#table.events.attach(new SecretFilter(audience, observer));
  }

  public start(): void {
    this.#table.game.start();
  }

  public seatToAct(): Seat {
    return this.#table.game.activeSeat;
  }

  public legalMoves(): readonly Move[] {
    return this.#table.legalMoves();
  }

  public play(move: Move): PookemonRefusal | null {
    return this.#table.play(move);
  }

  public result(): GameResult | null {
    const { game, board, attacks } = this.#table;
    if (!game.isOver()) return null;
    const winner = board.winner();
    const survivors = winner === null ? 0 : board.player(winner).survivors();
    return { winner, firstSeat: board.firstSeat, measures: { turns: board.turn, attacks, survivors } };
  }

  public viewFor(audience: Audience): PookemonSeatView {
    return new PookemonSeatView(audience, this.#table, gameFrom);
  }

  public copy(): PookemonGame {
    return new PookemonGame(PLAIN_SETTER.restore(this.snapshot(), new EventPublisher()));
  }

  public snapshot(): Snapshot {
    return this.#table.snapshot();
  }

  public restore(snapshot: Snapshot): void {
    this.#table = this.#setter.restore(snapshot, this.#table.events);
  }

  /** A way back to the present position. A user's strategy holds only a face of a game, which a snapshot serves. */
  public static checkpointOf(game: TurnBasedGame<PookemonTypes>): () => void {
    if (#table in game && game.#table instanceof PoweredTable) return game.#table.checkpoint();
    const snapshot = game.snapshot();
    return (): void => {
      game.restore(snapshot);
    };
  }
}

function gameFrom(scenario: Scenario, random: Random): PookemonGame {
  return new PookemonGame(PLAIN_SETTER.layOut(scenario, random, new EventPublisher()));
}
