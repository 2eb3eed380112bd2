import { inject, injectable, multiInject, type ServiceIdentifier } from 'inversify';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { ReadonlyPokemon } from '../cards/ReadonlyPokemon.js';
import { BOARD_OBSERVER, Game } from '../Game.js';
import type { BoardEvent } from '../table/BoardEvent.js';
import { IllegalPower } from './IllegalPower.js';
import { PowerRefusal } from './PowerRefusal.js';
import type { Ledger } from './Ledger.js';
import type { PickingPhase } from './phases/PickingPhase.js';
import { PoweredPhases } from './phases/PoweredPhases.js';
import { PoweredBoard } from './PoweredBoard.js';
import type { PowerEvent } from './PowerEvent.js';
import type { Choice, Notes, ReadonlyPowers } from './ReadonlyPowers.js';

/** The token of the ledger's observers. */
export const POWER_OBSERVER: ServiceIdentifier<Observer<PowerEvent>> = Symbol('PowerObserver');

/**
 * A game with powers. The phases of Phase 1 do not know its new moves, so it refuses those for them,
 * with `IllegalPower`.
 */
@injectable()
export class PoweredGame extends Game implements ReadonlyPowers {
  private readonly ledger: Ledger;

  public constructor(
    @inject(PoweredBoard) board: PoweredBoard,
    @inject(PoweredPhases) private readonly phases: PoweredPhases,
    @multiInject(BOARD_OBSERVER) observers: readonly Observer<BoardEvent>[],
    @multiInject(POWER_OBSERVER) powerObservers: readonly Observer<PowerEvent>[],
  ) {
    super(board, phases, observers);
    this.ledger = board.ledger;
    for (const observer of powerObservers) this.ledger.attach(observer);
  }

  public usePower(slot: number): void {
    if (this.phase !== this.phases.powers) {
      this.phases.powers.prepare(slot); // If the power itself is at fault, that is the better reason.
      throw new IllegalPower(PowerRefusal.NotNow);
    }
    this.enter(this.phases.powers.usePower(slot));
  }

  public pick(candidate: number): void {
    this.enter(this.pickingPhase().pick(candidate));
  }

  public stopPicking(): void {
    this.enter(this.pickingPhase().stopPicking());
  }

  public cancelPower(): void {
    this.enter(this.pickingPhase().cancelPower());
  }

  public notesOn(pokemon: ReadonlyPokemon): Notes {
    const { held, traits } = this.ledger.fighter(pokemon);
    return {
      element: traits.element(),
      power: held?.power.name ?? null,
      isSpent: held?.status === 'spent',
      effects: traits.effects().map((effect) => effect.power),
    };
  }

  public usableSlots(): number[] {
    return this.phase === this.phases.powers ? this.phases.powers.usableSlots() : [];
  }

  public choice(): Choice | null {
    const use = this.phases.picking?.use;
    if (this.phase !== this.phases.picking || !use?.question) return null;
    return {
      power: use.power.name,
      zone: use.question.zone.name,
      candidates: use.candidates().map((candidate) => candidate.pokemon),
      canStop: use.canStop(),
    };
  }

  private pickingPhase(): PickingPhase {
    const picking = this.phases.picking;
    if (picking === null || this.phase !== picking) throw new IllegalPower(PowerRefusal.NothingToPick);
    return picking;
  }
}
