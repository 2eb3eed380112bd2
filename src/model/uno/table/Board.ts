import type { Subject } from '../../../patterns/observer/Subject.js';
import { itemAt } from '../../core/lists.js';
import type { Seat } from '../../core/Seat.js';
import type { Card } from '../cards/Card.js';
import type { Colour } from '../cards/Colour.js';
import type { Table } from '../effects/Table.js';
import { SHORTAGE } from '../figures.js';
import type { Rules } from '../rules/Rules.js';
import { ScoreSheet } from '../ScoreSheet.js';
import { TurnOrder } from '../TurnOrder.js';
import type { UnoEvent } from '../UnoEvent.js';
import { DiscardPile } from './DiscardPile.js';
import { DrawPile } from './DrawPile.js';
import type { MatchScope } from './MatchScope.js';
import type { PendingPlay } from './PendingPlay.js';
import { Player } from './Player.js';

/**
 * The table: players, piles, rules and whose turn it is. The phases say what may be done to it, and when.
 *
 * @pattern Singleton Singleton
 * A match has one board, so every phase, effect and view deals with the same 108 cards.
 */
export class Board implements Table {
  /** @composition */
  public readonly players: readonly Player[];
  /** @composition */
  public readonly drawPile: DrawPile;
  /** @composition */
  public readonly discardPile: DiscardPile;
  /** @composition */
  public readonly order: TurnOrder;
  /** @composition */
  public readonly scores: ScoreSheet;
  public readonly rules: Rules;
  public readonly events: Subject<UnoEvent>;

  /** The passes in a row with nothing to draw. */
  public idlePasses: number = 0;

  /** The turns in a row that have ended with nearly every card in a hand. */
  public shortTurns: number = 0;
  /** @composition */
  private aside: PendingPlay | null = null;

  private constructor(scope: MatchScope) {
    this.players = Array.from({ length: scope.seats }, (_, seat) => new Player(seat, scope));
    this.drawPile = DrawPile.getInstance(scope);
    this.discardPile = DiscardPile.getInstance(scope);
    this.order = new TurnOrder(scope.seats);
    this.scores = new ScoreSheet(scope.seats, scope.firstDealer);
    this.rules = scope.rules;
    this.events = scope.events;
  }

  public static getInstance(scope: MatchScope): Board {
    if (scope.board === null) scope.board = new Board(scope);
    return scope.board;
  }

  public get active(): Player {
    return this.player(this.order.activeSeat);
  }

  public get top(): Card {
    return this.discardPile.last;
  }

  /** For the phases between a card and its effect. */
  public get pending(): PendingPlay {
    if (this.aside === null) throw new Error('No card is held aside');
    return this.aside;
  }

  public hasPending(): boolean {
    return this.aside !== null;
  }

  public player(seat: Seat): Player {
    return itemAt(this.players, seat);
  }

  public hasEmptyHand(): boolean {
    return this.players.some((player) => player.hand.size === 0);
  }

  public countShortage(): void {
    const isShort = this.drawPile.size + this.discardPile.size <= SHORTAGE.cards;
    this.shortTurns = isShort ? this.shortTurns + 1 : 0;
  }

  public isBlocked(): boolean {
    return this.idlePasses >= this.order.seats || this.shortTurns >= SHORTAGE.turns;
  }

  /** A card that is played waits here until nobody can object to it. */
  public holdAside(play: PendingPlay): void {
    this.aside = play;
    this.idlePasses = 0;
  }

  /** Whoever calls this puts the card somewhere: on the discard pile, or back in a hand. */
  public takePending(): PendingPlay {
    const pending = this.pending;
    this.aside = null;
    return pending;
  }

  public nameColour(colour: Colour): void {
    this.discardPile.nameColour(colour);
  }

  public penalise(seat: Seat, count: number): void {
    this.player(seat).drawPenalty(count);
  }

  /** All the hands are picked up before any is given, or one would be given twice. */
  public moveHands(giverOf: (seat: Seat) => Seat): void {
    const hands = this.players.map((player) => player.hand.cards);
    const draws = this.players.map((player) => player.drewOn);
    for (const player of this.players) {
      const giver = giverOf(player.seat);
      player.receive(itemAt(hands, giver), itemAt(draws, giver));
    }
  }
}
