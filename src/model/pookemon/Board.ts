import type { Subject } from '../../patterns/observer/Subject.js';
import type { GameResult } from '../core/GameResult.js';
import { itemAt } from '../core/lists.js';
import { Random } from '../core/Random.js';
import type { Seat } from '../core/Seat.js';
import { STALEMATE_TURNS } from './figures.js';
import { Player } from './Player.js';
import type { Pokemon } from './Pokemon.js';
import type { PookemonEvent } from './PookemonEvent.js';
import type { BorneEffect } from './powers/effects/catalogue.js';
import type { PendingPower } from './powers/PendingPower.js';
import type { BoardSnapshot } from './Snapshot.js';

/**
 * The table: both players, and whose turn it is. The phases say what may be done to it, and when.
 *
 * @pattern Observer Client
 * Announces what happens on the table to its subject, and never learns who listens.
 */
export class Board {
  /** @composition */
  public readonly players: readonly [Player, Player];
  public readonly firstSeat: Seat;
  public readonly random: Random;

  /** False if no card holds a power or bears an effect. None ever will, so the steps about them are skipped. */
  public readonly involvesPowers: boolean;
  public pending: PendingPower | null;
  private powersInGame: readonly string[];
  private activePlayer: Player;
  private otherPlayer: Player;
  private turnNumber: number;
  private lastEliminationTurn: number;
  private attacks: number;

  public constructor(
    snapshot: BoardSnapshot,
    public readonly events: Subject<PookemonEvent>,
  ) {
    this.players = [
      new Player(0, itemAt(snapshot.players, 0), events),
      new Player(1, itemAt(snapshot.players, 1), events),
    ];
    this.firstSeat = snapshot.firstSeat;
    this.random = new Random(snapshot.random);
    this.involvesPowers = this.players.some((player) => player.involvesPowers());
    this.pending = snapshot.pending ?? null;
    this.powersInGame = snapshot.powers ?? [];
    this.activePlayer = this.player(snapshot.activeSeat);
    this.otherPlayer = this.player(1 - snapshot.activeSeat);
    this.turnNumber = snapshot.turn;
    this.lastEliminationTurn = snapshot.lastEliminationTurn;
    this.attacks = snapshot.attacks;
  }

  /** 0 during the opening, which is no turn. */
  public get turn(): number {
    return this.turnNumber;
  }

  /** Those that a card of this game may hold. */
  public get powers(): readonly string[] {
    return this.powersInGame;
  }

  public get active(): Player {
    return this.activePlayer;
  }

  public get opponent(): Player {
    return this.otherPlayer;
  }

  public player(seat: Seat): Player {
    return seat === 0 ? this.players[0] : this.players[1];
  }

  public switchPlayer(): void {
    [this.activePlayer, this.otherPlayer] = [this.otherPlayer, this.activePlayer];
  }

  public nextTurn(): void {
    if (this.involvesPowers) this.endEffects(({ lastTurn = Infinity }) => lastTurn <= this.turnNumber);
    this.switchPlayer();
    this.turnNumber++;
  }

  /** The attacker is the active player's, and the target the opponent's. */
  public attack(attacker: Pokemon, target: Pokemon): void {
    const damage = attacker.strike(target);
    this.attacks++;
    this.events.notify({
      kind: 'attacked',
      seat: this.active.seat,
      attacker: attacker.name,
      target: target.name,
      matchup: attacker.matchupAgainst(target),
      damage,
      healthLeft: target.health,
    });
    if (target.isKnockedOut()) this.eliminate(this.opponent, target);
  }

  public eliminate(owner: Player, pokemon: Pokemon): void {
    owner.lose(pokemon);
    if (this.involvesPowers) this.endEffects(({ against }) => against === pokemon.name);
    this.lastEliminationTurn = this.turnNumber;
  }

  /** No card holds this power any more, and both players know it. */
  public retirePower(name: string): void {
    this.powersInGame = this.powersInGame.filter((power) => power !== name);
  }

  public hasLoser(): boolean {
    return this.players[0].hasLost() || this.players[1].hasLost();
  }

  public isStalemate(): boolean {
    return this.turnNumber - this.lastEliminationTurn >= STALEMATE_TURNS;
  }

  /** The result if the game stopped now: a draw, unless one player alone has Pokémon left. */
  public result(): GameResult {
    const standing = this.players.filter((player) => !player.hasLost());
    const winner = standing.length === 1 ? standing[0] : undefined;
    return {
      winner: winner?.seat ?? null,
      firstSeat: this.firstSeat,
      measures: { turns: this.turnNumber, attacks: this.attacks, survivors: winner?.survivors() ?? 0 },
    };
  }

  public snapshot(): BoardSnapshot {
    return {
      turn: this.turnNumber,
      activeSeat: this.active.seat,
      firstSeat: this.firstSeat,
      lastEliminationTurn: this.lastEliminationTurn,
      attacks: this.attacks,
      players: this.players.map((player) => player.snapshot()),
      random: this.random.state(),
      powers: this.powers.length > 0 ? this.powers : undefined,
      pending: this.pending ?? undefined,
    };
  }

  private endEffects(isOver: (effect: BorneEffect) => boolean): void {
    for (const { field } of this.players) {
      for (const pokemon of field.slots) if (pokemon?.effects.some(isOver)) pokemon.endEffects(isOver);
    }
  }
}
