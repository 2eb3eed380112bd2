import type { Subject } from '../../../patterns/observer/Subject.js';
import type { GameResult } from '../../core/GameResult.js';
import { itemAt } from '../../core/lists.js';
import type { Random } from '../../core/Random.js';
import type { Seat } from '../../core/Seat.js';
import type { HearthstoneEvent } from '../HearthstoneEvent.js';
import type { Kit } from './Kit.js';
import { Player } from './Player.js';

/** The table: both players, and whose turn it is. The players' states say what may be done to it, and when. */
export class Board {
  /** @composition */
  public readonly players: readonly [Player, Player];
  private activeSeat: Seat;
  private turnNumber: number = 0;

  public constructor(
    public readonly firstSeat: Seat,
    public readonly random: Random,
    public readonly kit: Kit,
    public readonly events: Subject<HearthstoneEvent>,
  ) {
    this.players = [new Player(0, this), new Player(1, this)];
    this.activeSeat = firstSeat;
  }

  /** 0 while the heroes are chosen, which is no turn. */
  public get turn(): number {
    return this.turnNumber;
  }

  public get active(): Player {
    return this.player(this.activeSeat);
  }

  public player(seat: Seat): Player {
    return itemAt(this.players, seat);
  }

  /** The other player becomes the active one. Once both have a hero, that also starts the next turn. */
  public switchPlayer(): void {
    if (this.turnNumber > 0 || this.activeSeat !== this.firstSeat) this.turnNumber++;
    this.activeSeat = 1 - this.activeSeat;
  }

  public removeDead(inFight: boolean): void {
    for (const { seat, field } of this.players) {
      const minions = field.removeDead();
      if (minions.length > 0) this.events.notify({ kind: 'minions-died', seat, minions, inFight });
    }
  }

  public endGame(lastSeat: Seat): void {
    this.events.notify({ kind: 'game-ended', seat: lastSeat, winner: this.result().winner });
  }

  public isLastTurn(): boolean {
    return this.turnNumber >= this.kit.rules.lastTurn;
  }

  public hasDeadHero(): boolean {
    return this.players.some(({ life }) => life.isLost());
  }

  /** The result if the game stopped now: a draw, unless one hero alone is alive. */
  public result(): GameResult {
    const standing = this.players.filter(({ life }) => !life.isLost());
    const winner = standing.length === 1 ? standing[0] : undefined;
    return {
      winner: winner?.seat ?? null,
      firstSeat: this.firstSeat,
      measures: { turns: this.turnNumber, health: winner?.life.health ?? 0 },
    };
  }
}
