import type { Observer } from '../../patterns/observer/Observer.js';
import type { Subject } from '../../patterns/observer/Subject.js';
import type { StateMachine } from '../../patterns/state/StateMachine.js';
import type { Audience } from '../core/Audience.js';
import type { GameResult } from '../core/GameResult.js';
import type { Machinery } from '../core/Machinery.js';
import { PlainMachinery } from '../core/PlainMachinery.js';
import type { RealTimeGame } from '../core/realtime/RealTimeGame.js';
import { TICKS_PER_SECOND } from './figures.js';
import type { Almanac } from './garden/Almanac.js';
import { GameManager } from './garden/GameManager.js';
import type { MatchScope } from './garden/MatchScope.js';
import { gardenSnapshot, restoreMatch } from './gardenSnapshots.js';
import type { Move } from './Move.js';
import type { Phase } from './Phase.js';
import type { GamePhase } from './phases/GamePhase.js';
import type { PvzEvent } from './PvzEvent.js';
import { PvzSeatView } from './PvzSeatView.js';
import type { PvzTypes } from './PvzTypes.js';
import type { Refusal } from './Refusal.js';
import type { Snapshot } from './Snapshot.js';

/**
 * A game of Plants vs Zombies.
 *
 * @pattern State Context
 * Hands every tick and every move to the current phase, and never asks which phase that is.
 * @pattern MVC Model
 * The only door to the rules: ticks and moves come in, events and read-only views go out.
 * @pattern Memento ConcreteOriginator
 * Writes the garden and the phase into a snapshot, and goes back to one without losing its observers.
 * @pattern Singleton Client
 * Asks for the game manager of its match at each tick and move, and always gets the same one.
 */
export class PvzGame implements RealTimeGame<PvzTypes> {
  public readonly ticksPerSecond: number = TICKS_PER_SECOND;
  public ticks: number;
  /** @composition */
  private readonly machine: StateMachine<Phase, GamePhase>;
  /** @composition */
  private readonly events: Subject<PvzEvent>;
  /** @composition */
  private scope: MatchScope;

  public constructor(
    snapshot: Snapshot,
    private readonly phases: readonly GamePhase[],
    private readonly almanac: Almanac,
    machinery: Machinery = new PlainMachinery(),
  ) {
    this.ticks = snapshot.ticks;
    this.machine = machinery.createStateMachine(phases, snapshot.phase);
    this.events = machinery.createSubject();
    this.scope = restoreMatch(snapshot, almanac, this.events);
  }

  private get phase(): GamePhase {
    return this.machine.current;
  }

  private get manager(): GameManager {
    return GameManager.getInstance(this.scope);
  }

  public watch(_audience: Audience, observer: Observer<PvzEvent>): void {
    this.events.attach(observer);
  }

  public tick(): void {
    if (this.result() !== null) return;
    this.ticks++;
    this.machine.moveTo(this.phase.tick(this.manager));
  }

  public choices(): readonly Move[] {
    return this.phase.choices(this.manager);
  }

  /** Returns why the move is refused, or `null` once it is played. */
  public play(move: Move): Refusal | null {
    const refusal = this.phase.refusalOf(move, this.manager);
    if (refusal === null) this.machine.moveTo(this.phase.play(move, this.manager));
    return refusal;
  }

  public result(): GameResult | null {
    return this.phase.result(this.manager);
  }

  public viewFor(audience: Audience): PvzSeatView {
    return new PvzSeatView(audience, this.ticks, this.phase.name, this.manager);
  }

  public copy(): PvzGame {
    return new PvzGame(this.snapshot(), this.phases, this.almanac);
  }

  public snapshot(): Snapshot {
    return { phase: this.phase.name, ticks: this.ticks, ...gardenSnapshot(this.manager) };
  }

  public restore(snapshot: Snapshot): void {
    this.ticks = snapshot.ticks;
    this.scope = restoreMatch(snapshot, this.almanac, this.events);
    this.machine.restore(snapshot.phase);
  }
}
