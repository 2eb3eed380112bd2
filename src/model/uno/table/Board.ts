import type { ServiceIdentifier } from 'inversify';
import { Observable } from '../../../patterns/observer/Observable.js';
import type { Chance } from '../../core/Chance.js';
import { itemAt } from '../../core/lists.js';
import type { Seat } from '../../core/Seat.js';
import type { BoardEvent } from '../BoardEvent.js';
import type { Card } from '../cards/Card.js';
import type { Colour } from '../cards/Colour.js';
import type { Table } from '../effects/Table.js';
import type { Player } from '../players/Player.js';
import type { Rules } from '../rules/Rules.js';
import { TurnOrder } from '../TurnOrder.js';
import { DiscardPile } from './DiscardPile.js';
import { DrawPile } from './DrawPile.js';
import { PendingPlay } from './PendingPlay.js';
import { ScoreSheet } from './ScoreSheet.js';

/**
 * The table: players, piles, rules and whose turn it is. The phases say what may be done to it, and when.
 *
 * @pattern Singleton Singleton
 * The program has one board, so every phase and effect deals with the same 108 cards.
 * @pattern Observer ConcreteSubject
 * Announces all that happens, and knows nothing of the screen.
 */
export class Board extends Observable<BoardEvent> implements Table {
  private static instance: Board | null = null;

  /** The passes in a row with nothing to draw. */
  protected idlePasses: number = 0;

  /** @composition */
  protected aside: PendingPlay | null = null;

  /** @aggregation */
  private seated: readonly Player[] = [];

  /** @composition */
  private turnOrder: TurnOrder = new TurnOrder(0);

  /** @composition */
  private scoreSheet: ScoreSheet = new ScoreSheet(0, 0);
  private chosenRules: Rules | null = null;
  private chance: Chance | null = null;

  /** Protected, as the Gang of Four has it: a test may have a board of its own, through a subclass. */
  protected constructor(
    /** @composition */
    public readonly drawPile: DrawPile,
    /** @composition */
    public readonly discardPile: DiscardPile,
  ) {
    super();
  }

  public static getInstance(): Board {
    if (Board.instance === null)
      Board.instance = new Board(DrawPile.getInstance(), DiscardPile.getInstance());
    return Board.instance;
  }

  /** `getInstance` takes no argument, so what the user chose comes here. The first dealer is drawn at random. */
  public setUp(
    players: readonly Player[],
    rules: Rules,
    chance: Chance,
    firstDealer: Seat = chance.between(0, players.length - 1),
  ): void {
    this.seated = players;
    this.turnOrder = new TurnOrder(players.length);
    this.scoreSheet = new ScoreSheet(players.length, firstDealer);
    this.chosenRules = rules;
    this.chance = chance;
  }

  public get players(): readonly Player[] {
    return this.seated;
  }

  public get order(): TurnOrder {
    return this.turnOrder;
  }

  public get scores(): ScoreSheet {
    return this.scoreSheet;
  }

  public get rules(): Rules {
    if (this.chosenRules === null) throw new Error('The board is not set up');
    return this.chosenRules;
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
    return itemAt(this.seated, seat);
  }

  public hasEmptyHand(): boolean {
    return this.seated.some((player) => player.hand.size === 0);
  }

  /** Everyone has passed in turn, with nothing to draw. */
  public isBlocked(): boolean {
    return this.idlePasses >= this.order.seats;
  }

  public canDraw(): boolean {
    return this.drawPile.size > 0 || this.discardPile.size > 1;
  }

  /** All the cards go back to the draw pile. */
  public gatherCards(): void {
    this.idlePasses = 0;
    for (const player of this.seated) player.hand.replaceWith([]);
    this.discardPile.replaceWith([]);
    this.drawPile.replaceWith(this.rules.cards.box());
    this.shuffle();
  }

  public shuffle(): void {
    if (this.chance === null) throw new Error('The board is not set up');
    this.drawPile.shuffle(this.chance);
  }

  public giveTurnTo(seat: Seat): void {
    this.order.giveTurnTo(seat);
  }

  /** A card that is played waits here until nobody can object to it. */
  public holdAside(card: Card, colour: Colour | null, callsUno: boolean): void {
    const { seat, hand } = this.active;
    const isCallForgotten = hand.size === 1 && !callsUno;
    this.aside = new PendingPlay(card, colour, hand.size, isCallForgotten ? this.order.seats - 1 : 0);
    this.idlePasses = 0;
    this.announce({ kind: 'card-played', seat, card: this.aside.shown.name, callsUno });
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

  /** The active player draws a card instead of playing. */
  public draw(): void {
    this.give(this.active, this.take(1));
  }

  /** The active player neither plays nor draws. */
  public pass(): void {
    if (!this.canDraw()) this.idlePasses++;
    this.announce({ kind: 'passed', seat: this.active.seat, hasDrawn: false });
  }

  public penalise(seat: Seat, count: number): void {
    this.give(this.player(seat), this.take(count));
  }

  public announce(event: BoardEvent): void {
    this.notify(event);
  }

  /** Takes `count` cards, or as many as exist. An empty draw pile is refilled from the discards. */
  public take(count: number): Card[] {
    const taken: Card[] = [];
    while (taken.length < count && this.canDraw()) {
      if (this.drawPile.size === 0) this.refill();
      taken.push(this.drawPile.takeTop());
    }
    return taken;
  }

  protected give(player: Player, cards: readonly Card[]): void {
    for (const card of cards) player.hand.add(card);
    if (cards.length > 0) this.announce({ kind: 'cards-drawn', seat: player.seat, count: cards.length });
  }

  private refill(): void {
    this.drawPile.replaceWith(this.discardPile.takeCovered());
    this.shuffle();
    this.announce({ kind: 'reshuffled', count: this.drawPile.size });
  }
}

/** Inversify may not build a class whose constructor is protected: it knows the board by this token. */
export const BOARD: ServiceIdentifier<Board> = Symbol('Board');
