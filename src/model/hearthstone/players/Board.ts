import { Observable } from '../../../patterns/observer/Observable.js';
import type { Chance } from '../../core/Chance.js';
import type { Seat } from '../../core/Seat.js';
import type { Arena } from '../cards/Arena.js';
import type { Character } from '../Character.js';
import type { Minion } from '../minions/Minion.js';
import { type Aim, HERO_SLOT } from '../Target.js';
import type { BoardEvent } from './BoardEvent.js';
import type { Player } from './Player.js';

/**
 * The table: both players, and whose turn it is. The players' states say what may be done to it, and when.
 *
 * @pattern Observer ConcreteSubject
 * Announces all that happens, and knows nothing of the screen.
 */
export class Board extends Observable<BoardEvent> implements Arena {
  protected activeSeat: Seat;
  protected turnNumber: number = 0;

  public constructor(
    /** @composition */
    public readonly players: readonly [Player, Player],
    private readonly chance: Chance,
    public readonly firstSeat: Seat = chance.between(0, 1),
  ) {
    super();
    this.activeSeat = firstSeat;
  }

  /** 0 while the heroes are chosen, which is no turn. */
  public get turn(): number {
    return this.turnNumber;
  }

  public get active(): Player {
    return this.player(this.activeSeat);
  }

  public get opponent(): Player {
    return this.player(1 - this.activeSeat);
  }

  public player(seat: Seat): Player {
    return seat === 0 ? this.players[0] : this.players[1];
  }

  public minionAt(aim: Aim): Minion | null {
    if (aim === null || aim.slot === HERO_SLOT) return null;
    return this.players[aim.seat]?.field.at(aim.slot) ?? null;
  }

  public characterAt(aim: Aim): Character | null {
    if (aim?.slot !== HERO_SLOT) return this.minionAt(aim);
    return this.players[aim.seat]?.life ?? null;
  }

  public hasDeadHero(): boolean {
    return this.active.life.isLost() || this.opponent.life.isLost();
  }

  /** `null` unless one hero alone is alive. */
  public winner(): Seat | null {
    if (this.active.life.isLost() === this.opponent.life.isLost()) return null;
    return this.opponent.life.isLost() ? this.active.seat : this.opponent.seat;
  }

  public switchPlayer(): void {
    this.activeSeat = 1 - this.activeSeat;
  }

  public countTurn(): void {
    this.turnNumber++;
    this.announce({ kind: 'turn-started', seat: this.activeSeat, turn: this.turnNumber });
  }

  public draw(count: number): void {
    for (let drawn = 0; drawn < count; drawn++) this.active.drawCard(this.chance);
    this.announce({ kind: 'cards-drawn', seat: this.activeSeat, count });
  }

  /** The dead leave together, once all the damage of an action is dealt. */
  public removeDead(inFight: boolean): void {
    for (const player of this.players) {
      const minions = player.field.removeDead();
      if (minions.length > 0) this.announce({ kind: 'minions-died', seat: player.seat, minions, inFight });
    }
  }

  public announce(event: BoardEvent): void {
    this.notify(event);
  }
}
