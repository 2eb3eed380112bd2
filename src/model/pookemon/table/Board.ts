import { Observable } from '../../../patterns/observer/Observable.js';
import type { Seat } from '../../core/Seat.js';
import type { Pokemon } from '../cards/Pokemon.js';
import type { BoardEvent } from './BoardEvent.js';
import type { Player } from './Player.js';
import { Referee } from './Referee.js';

/**
 * The table: both players, and whose turn it is. It carries out the actions; it does not say when they are allowed.
 *
 * @pattern Observer ConcreteSubject
 * Announces each action as it happens, and never learns who listens.
 */
export class Board extends Observable<BoardEvent> {
  /** So many turns in a row without an elimination are a draw. */
  public static readonly STALEMATE_TURNS: number = 100;

  protected activeSeat: Seat;
  private turnNumber: number = 0;
  private lastEliminationTurn: number = 0;

  public constructor(
    /** @composition */
    protected readonly players: readonly [Player, Player],
    public readonly firstSeat: Seat,
    public readonly referee: Referee = new Referee(),
  ) {
    super();
    this.activeSeat = firstSeat;
  }

  /** 0 during the opening, which is no turn. */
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

  public startGame(): void {
    this.notify({ kind: 'game-started', firstSeat: this.firstSeat });
    this.fillHand(this.active);
    this.fillHand(this.opponent);
  }

  public switchPlayer(): void {
    this.activeSeat = this.opponent.seat;
  }

  public nextTurn(): void {
    this.switchPlayer();
    this.turnNumber++;
  }

  public startTurn(): void {
    this.notify({ kind: 'turn-started', seat: this.activeSeat, turn: this.turnNumber });
    for (const pokemon of this.active.field.pokemons()) pokemon.rest();
  }

  public fillHand(player: Player): void {
    this.draw(player, player.cardsToDraw());
  }

  public draw(player: Player, cards: readonly Pokemon[]): void {
    for (const card of cards) player.draw(card);
    if (cards.length > 0) this.notify({ kind: 'cards-drawn', seat: player.seat, count: cards.length });
  }

  /** From the active player's hand. */
  public place(pokemon: Pokemon, slot: number): void {
    this.active.place(pokemon, slot);
    this.notify({ kind: 'placed', seat: this.activeSeat, name: pokemon.name, slot });
  }

  /** The attacker is the active player's, and the target the opponent's. */
  public attack(attacker: Pokemon, target: Pokemon): void {
    const damage = this.referee.damage(attacker, target);
    attacker.strike(target, damage);
    this.notify({
      kind: 'attacked',
      seat: this.activeSeat,
      attacker: attacker.name,
      target: target.name,
      matchup: this.referee.matchup(attacker, target),
      damage,
      healthLeft: target.health,
    });
    if (target.isKnockedOut()) this.eliminate(target, this.opponent.seat);
  }

  public eliminate(pokemon: Pokemon, owner: Seat): void {
    this.player(owner).lose(pokemon);
    this.lastEliminationTurn = this.turnNumber;
    this.notify({ kind: 'eliminated', seat: owner, name: pokemon.name });
  }

  /** The active player gives up the attacks that are left. */
  public pass(): void {
    this.notify({ kind: 'attacks-passed', seat: this.activeSeat });
  }

  public endGame(): void {
    this.notify({ kind: 'game-ended', winner: this.winner() });
  }

  public hasLoser(): boolean {
    return this.active.hasLost() || this.opponent.hasLost();
  }

  public isStalemate(): boolean {
    return this.turnNumber - this.lastEliminationTurn >= Board.STALEMATE_TURNS;
  }

  /** The only player who has Pokémon left, or else `null`. */
  public winner(): Seat | null {
    if (this.active.hasLost() === this.opponent.hasLost()) return null;
    return this.active.hasLost() ? this.opponent.seat : this.active.seat;
  }
}
