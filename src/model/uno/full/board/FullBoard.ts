import type { Subject } from '../../../../patterns/observer/Subject.js';
import { itemAt } from '../../../core/lists.js';
import type { Random } from '../../../core/Random.js';
import type { Seat } from '../../../core/Seat.js';
import type { BoardEvent } from '../../BoardEvent.js';
import type { Card } from '../../cards/Card.js';
import type { Colour } from '../../cards/Colour.js';
import type { ReadonlyCard } from '../../cards/ReadonlyCard.js';
import type { Player } from '../../players/Player.js';
import { Board } from '../../table/Board.js';
import type { PendingPlay } from '../../table/PendingPlay.js';
import { SHORTAGE } from '../figures.js';
import type { Manner, UnoEvent } from '../UnoEvent.js';
import type { RuleOptions, VariantRules } from '../variants/VariantRules.js';
import { OwnDiscardPile } from './OwnDiscardPile.js';
import { OwnDrawPile } from './OwnDrawPile.js';
import type { SeatedPlayer } from './SeatedPlayer.js';

/** One board among many, which counts the turns, remembers the draws, and does what the variants ask of it. */
export class FullBoard extends Board {
  public readonly options: RuleOptions;
  public turn: number = 0;

  /** Who began the first round, which also depends on the first card. */
  public firstSeat: Seat = 0;

  /** The turns in a row that have ended with nearly every card in a hand. */
  public shortTurns: number = 0;

  /** With whom the 7 that is held aside swaps hands. */
  public target: Seat | null = null;
  private manner: Manner = 'in-turn';
  private stackedDraws: number = 0;

  public constructor(
    public readonly seats: readonly SeatedPlayer[],
    rules: VariantRules,
    public readonly random: Random,
    firstDealer: Seat,
    private readonly events: Subject<UnoEvent>,
  ) {
    super(OwnDrawPile.create(), OwnDiscardPile.create());
    this.setUp(seats, rules, random, firstDealer);
    this.options = rules.options;
  }

  public get passesInARow(): number {
    return this.idlePasses;
  }

  /** All that the next player stands to draw. */
  public get penalty(): number {
    return this.aside === null ? 0 : this.aside.card.penalty() + this.aside.extraDraws;
  }

  /** Whether this card passes on the penalty of the one that is held aside. */
  public stacks(card: ReadonlyCard): boolean {
    return this.options.allowsStacking && card.penalty() > 0 && card.symbol === this.aside?.card.symbol;
  }

  public resume(aside: PendingPlay | null, idlePasses: number): void {
    this.aside = aside;
    this.idlePasses = idlePasses;
  }

  /** The card that is held aside goes to the pile without its effect, and play goes on from whoever covers it. */
  public cover(seat: Seat, manner: Manner, stackedDraws: number): void {
    this.discardPile.add(this.takePending().shown);
    this.giveTurnTo(seat);
    this.manner = manner;
    this.stackedDraws = stackedDraws;
  }

  public countShortage(): void {
    const isShort = this.drawPile.size + this.discardPile.size <= SHORTAGE.cards;
    this.shortTurns = isShort ? this.shortTurns + 1 : 0;
  }

  public swapHands(): void {
    const { target } = this;
    const player = this.order.activeSeat;
    if (target === null) return;
    this.moveHands((seat) => {
      if (seat === player) return target;
      return seat === target ? player : seat;
    });
    this.events.notify({ kind: 'hands-swapped', seat: player, other: target });
  }

  public passHands(): void {
    this.moveHands((seat) => this.order.seatAfter(seat, -1));
    this.events.notify({ kind: 'hands-passed', seat: this.order.activeSeat });
  }

  public override isBlocked(): boolean {
    return super.isBlocked() || this.shortTurns >= SHORTAGE.turns;
  }

  public override gatherCards(): void {
    super.gatherCards();
    for (const player of this.seats) player.drewOn = [];
  }

  public override giveTurnTo(seat: Seat): void {
    super.giveTurnTo(seat);
    this.turn++;
  }

  /** One card, or as many as it takes to get one that matches if the rules say so. */
  public override draw(): void {
    const { top } = this;
    const drawn = this.take(1);
    while (this.options.drawsUntilPlayable && !drawn.some((card) => card.matches(top)) && this.canDraw())
      drawn.push(...this.take(1));
    this.give(this.active, drawn, top.colour);
  }

  public override announce(event: BoardEvent): void {
    if (event.kind !== 'card-played') {
      this.events.notify(event);
      return;
    }
    const { manner } = this;
    this.pending.addDraws(this.stackedDraws);
    this.manner = 'in-turn';
    this.stackedDraws = 0;
    this.events.notify({
      kind: event.kind,
      seat: event.seat,
      card: event.card,
      manner,
      callsUno: event.callsUno,
    });
  }

  protected override give(player: Player, cards: readonly Card[], drewOn: Colour | null = null): void {
    if (cards.length === 0) return;
    const { seat } = player;
    itemAt(this.seats, seat).remember(cards.length, drewOn);
    super.give(player, cards);
    this.events.notify({ kind: 'cards-seen', seat, onlyFor: seat, cards: cards.map(({ name }) => name) });
  }

  /** All the hands are picked up before any is given, or one would be given twice. */
  private moveHands(giverOf: (seat: Seat) => Seat): void {
    const held = this.seats.map(({ hand, drewOn }) => ({ cards: hand.cards, drewOn }));
    for (const player of this.seats) {
      const { cards, drewOn } = itemAt(held, giverOf(player.seat));
      player.hand.replaceWith(cards);
      player.drewOn = drewOn;
    }
  }
}
