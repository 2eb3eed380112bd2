import type { Observer } from '../../patterns/observer/Observer.js';
import type { Subject } from '../../patterns/observer/Subject.js';
import type { StateMachine } from '../../patterns/state/StateMachine.js';
import type { Audience } from '../core/Audience.js';
import type { GameResult } from '../core/GameResult.js';
import type { Machinery } from '../core/Machinery.js';
import { PlainMachinery } from '../core/PlainMachinery.js';
import type { Seat } from '../core/Seat.js';
import { SecretFilter } from '../core/SecretFilter.js';
import type { TurnBasedGame } from '../core/TurnBasedGame.js';
import { boardSnapshot, restoreMatch } from './boardSnapshots.js';
import type { Dealer } from './Dealer.js';
import type { Move } from './Move.js';
import type { Phase } from './Phase.js';
import type { RoundPhase } from './phases/RoundPhase.js';
import type { Refusal } from './Refusal.js';
import type { Rules } from './rules/Rules.js';
import type { Snapshot } from './Snapshot.js';
import { Board } from './table/Board.js';
import type { MatchScope } from './table/MatchScope.js';
import type { UnoEvent } from './UnoEvent.js';
import { UnoSeatView } from './UnoSeatView.js';
import type { UnoTypes } from './UnoTypes.js';

/**
 * A game of UNO, in as many rounds as it takes.
 *
 * @pattern State Context
 * Asks the current phase who must act and hands it every move, and never asks which phase that is.
 * @pattern Singleton Client
 * Keeps no board, but asks for that of its match at every use, and always gets the same one.
 * @pattern MVC Model
 * The only door to the rules: moves come in, events and read-only views go out.
 * @pattern Memento ConcreteOriginator
 * Writes the board and the phase into a snapshot, and goes back to one without losing its observers.
 */
export class UnoGame implements TurnBasedGame<UnoTypes> {
  /** @composition */
  private readonly machine: StateMachine<Phase, RoundPhase>;
  /** @composition */
  private readonly events: Subject<UnoEvent>;
  /** @composition */
  private scope: MatchScope;

  public constructor(
    snapshot: Snapshot,
    private readonly rules: Rules,
    private readonly phases: readonly RoundPhase[],
    private readonly dealer: Dealer,
    machinery: Machinery = new PlainMachinery(),
  ) {
    this.machine = machinery.createStateMachine(phases, snapshot.phase);
    this.events = machinery.createSubject();
    this.scope = restoreMatch(snapshot, rules, this.events);
  }

  private get board(): Board {
    return Board.getInstance(this.scope);
  }

  public watch(audience: Audience, observer: Observer<UnoEvent>): void {
    this.events.attach(new SecretFilter(audience, observer));
  }

  public start(): void {
    this.advance();
  }

  public seatToAct(): Seat {
    return this.machine.current.actor(this.board).seat;
  }

  public legalMoves(): readonly Move[] {
    return this.machine.current.legalMoves(this.board);
  }

  /** Gives `null` once the move is played. A refused move changes nothing. */
  public play(move: Move): Refusal | null {
    const phase = this.machine.current;
    const refusal = phase.refusalOf(move, this.board);
    if (refusal !== null) return refusal;
    this.machine.moveTo(phase.play(move, this.board));
    this.advance();
    return null;
  }

  public result(): GameResult | null {
    return this.machine.current.result(this.board);
  }

  /** The view is also told how to build a game, so that a strategy can try its moves on an imagined one. */
  public viewFor(audience: Audience): UnoSeatView {
    return new UnoSeatView(audience, this.machine.current, this.board, (scenario, random) =>
      this.gameAt(this.dealer.complete(scenario, random)),
    );
  }

  public copy(): UnoGame {
    return this.gameAt(this.snapshot());
  }

  public snapshot(): Snapshot {
    return { phase: this.machine.current.name, ...boardSnapshot(this.board) };
  }

  public restore(snapshot: Snapshot): void {
    this.scope = restoreMatch(snapshot, this.rules, this.events);
    this.machine.restore(snapshot.phase);
  }

  /** Lets the phases follow one another, until one of them waits. */
  private advance(): void {
    const phase = this.machine.current;
    this.machine.moveTo(phase.advance(this.board));
    if (this.machine.current !== phase) this.advance();
  }

  /** Another game under the same rules, which nobody watches. */
  private gameAt(snapshot: Snapshot): UnoGame {
    return new UnoGame(snapshot, this.rules, this.phases, this.dealer);
  }
}
