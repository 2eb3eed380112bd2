import type { Subject } from '../../../patterns/observer/Subject.js';
import type { GameResult } from '../../core/GameResult.js';
import { itemAt } from '../../core/lists.js';
import { Random } from '../../core/Random.js';
import type { Seat } from '../../core/Seat.js';
import type { HearthstoneEvent } from '../HearthstoneEvent.js';
import type { Snapshot } from '../Snapshot.js';
import type { Kit } from './Kit.js';
import { Player } from './Player.js';

/** The table: both players, and whose turn it is. The players' states say what may be done to it, and when. */
export class Board {
  /** @composition */
  public readonly players: readonly [Player, Player];
  public readonly firstSeat: Seat;
  public readonly random: Random;
  private activeSeat: Seat;
  private turnNumber: number;

  public constructor(
    snapshot: Snapshot,
    public readonly kit: Kit,
    public readonly events: Subject<HearthstoneEvent>,
  ) {
    const seated = (seat: Seat): Player => new Player(seat, itemAt(snapshot.players, seat), this);
    this.players = [seated(0), seated(1)];
    this.firstSeat = snapshot.firstSeat;
    this.random = new Random(snapshot.random);
    this.activeSeat = snapshot.activeSeat;
    this.turnNumber = snapshot.turn;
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

  public snapshot(): Snapshot {
    return {
      turn: this.turnNumber,
      activeSeat: this.activeSeat,
      firstSeat: this.firstSeat,
      players: this.players.map((player) => player.snapshot()),
      random: this.random.state(),
    };
  }
}
