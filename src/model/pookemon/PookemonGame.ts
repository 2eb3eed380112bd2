import type { Observer } from '../../patterns/observer/Observer.js';
import type { Subject } from '../../patterns/observer/Subject.js';
import type { StateMachine } from '../../patterns/state/StateMachine.js';
import type { GameResult } from '../core/GameResult.js';
import type { Machinery } from '../core/Machinery.js';
import { PlainMachinery } from '../core/PlainMachinery.js';
import type { Audience, Seat } from '../core/Seat.js';
import type { Random } from '../core/Random.js';
import { SecretFilter } from '../core/SecretFilter.js';
import type { TurnBasedGame } from '../core/TurnBasedGame.js';
import { Board } from './Board.js';
import type { Dealer } from './Dealer.js';
import type { Move } from './Move.js';
import type { Phase } from './Phase.js';
import type { TurnPhase } from './phases/TurnPhase.js';
import type { PookemonEvent } from './PookemonEvent.js';
import { type GameMaker, PookemonSeatView } from './PookemonSeatView.js';
import type { PookemonTypes } from './PookemonTypes.js';
import type { Refusal } from './Refusal.js';
import type { Scenario } from './Scenario.js';
import type { Snapshot } from './Snapshot.js';

/**
 * A game of POOkemon.
 *
 * @pattern State Context
 * Hands every move to the current phase, and never asks which phase that is.
 * @pattern MVC Model
 * The only door to the rules: moves come in, events and read-only views go out.
 * @pattern Memento ConcreteOriginator
 * Writes the board and the phase into a snapshot, and goes back to one without losing its observers.
 */
export class PookemonGame implements TurnBasedGame<PookemonTypes> {
  /** @composition */
  private readonly machine: StateMachine<Phase, TurnPhase>;
  /** @composition */
  private readonly events: Subject<PookemonEvent>;
  private board: Board;

  /** For the views. Not an arrow function: in a field, Node would keep it, and each finished game, for much longer. */
  private readonly makeGame: GameMaker = this.gameFrom.bind(this);

  public constructor(
    snapshot: Snapshot,
    private readonly phases: readonly TurnPhase[],
    private readonly dealer: Dealer,
    machinery: Machinery = new PlainMachinery(),
  ) {
    this.machine = machinery.createStateMachine(phases, snapshot.phase);
    this.events = machinery.createSubject();
    this.board = new Board(snapshot, this.events);
  }

  public watch(audience: Audience, observer: Observer<PookemonEvent>): void {
    this.events.attach(new SecretFilter(audience, observer));
  }

  public start(): void {
    this.advance();
  }

  public seatToAct(): Seat {
    return this.board.active.seat;
  }

  public legalMoves(): readonly Move[] {
    return this.machine.current.legalMoves(this.board);
  }

  public play(move: Move): Refusal | null {
    const nextOrRefusal = this.machine.current.play(move, this.board);
    if (typeof nextOrRefusal === 'object') return nextOrRefusal;
    this.machine.moveTo(nextOrRefusal);
    this.advance();
    return null;
  }

  public result(): GameResult | null {
    return this.machine.current.result(this.board);
  }

  public viewFor(audience: Audience): PookemonSeatView {
    return new PookemonSeatView(audience, this.machine.current.name, this.board, this.makeGame);
  }

  public copy(): PookemonGame {
    return this.gameAt(this.snapshot());
  }

  public snapshot(): Snapshot {
    return { phase: this.machine.current.name, ...this.board.snapshot() };
  }

  public restore(snapshot: Snapshot): void {
    this.board = new Board(snapshot, this.events);
    this.machine.restore(snapshot.phase);
  }

  /** Lets the phases follow one another, until one of them waits. */
  private advance(): void {
    let phase: TurnPhase;
    do {
      phase = this.machine.current;
      this.machine.moveTo(phase.advance(this.board));
    } while (this.machine.current !== phase);
  }

  private gameFrom(scenario: Scenario, random: Random): PookemonGame {
    return this.gameAt(this.dealer.complete(scenario, random));
  }

  private gameAt(snapshot: Snapshot): PookemonGame {
    return new PookemonGame(snapshot, this.phases, this.dealer);
  }
}
