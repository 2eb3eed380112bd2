import type { Subject } from '../../../patterns/observer/Subject.js';
import { itemAt } from '../../core/lists.js';
import type { Seat } from '../../core/Seat.js';
import type { Card } from '../cards/Card.js';
import type { Colour } from '../cards/Colour.js';
import type { Table } from '../effects/Table.js';
import type { Rules } from '../rules/Rules.js';
import { ScoreSheet } from '../ScoreSheet.js';
import type { BoardSnapshot, PendingSnapshot } from '../Snapshot.js';
import { TurnOrder } from '../TurnOrder.js';
import type { UnoEvent } from '../UnoEvent.js';
import { DiscardPile } from './DiscardPile.js';
import { DrawPile } from './DrawPile.js';
import type { MatchScope } from './MatchScope.js';
import { PendingPlay } from './PendingPlay.js';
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
  public idlePasses: number;
  /** @composition */
  private aside: PendingPlay | null;

  private constructor(private readonly scope: MatchScope) {
    const { start, rules, events } = scope;
    this.players = start.players.map((_, seat) => new Player(seat, scope));
    this.drawPile = DrawPile.of(scope);
    this.discardPile = DiscardPile.of(scope);
    this.order = new TurnOrder(start.players.length, start);
    this.scores = new ScoreSheet(start.players.length, start.firstDealer, start.firstSeat, start.rounds);
    this.rules = rules;
    this.events = events;
    this.idlePasses = start.idlePasses;
    this.aside = start.pending && new PendingPlay(start.pending, rules.cards);
  }

  public static of(scope: MatchScope): Board {
    return (scope.instances.board ??= new Board(scope));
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
    return this.players.some(({ hand }) => hand.size === 0);
  }

  public holdAside(play: PendingSnapshot): void {
    this.aside = new PendingPlay(play, this.rules.cards);
    this.idlePasses = 0;
  }

  /** Whoever calls this puts the card somewhere: on the discard pile, or back in a hand. */
  public takePending(): PendingPlay {
    const { pending } = this;
    this.aside = null;
    return pending;
  }

  public nameColour(colour: Colour): void {
    this.discardPile.nameColour(colour);
  }

  public penalise(seat: Seat, count: number): void {
    this.player(seat).drawPenalty(count);
  }

  public moveHands(giverOf: (seat: Seat) => Seat): void {
    const before = this.players.map(({ hand, drewOn }) => ({ cards: hand.cards, drewOn }));
    for (const player of this.players) {
      const { cards, drewOn } = itemAt(before, giverOf(player.seat));
      player.receive(cards, drewOn);
    }
  }

  public snapshot(): BoardSnapshot {
    return {
      ...this.order.snapshot(),
      firstDealer: this.scores.firstDealer,
      firstSeat: this.scores.firstSeat,
      idlePasses: this.idlePasses,
      players: this.players.map((player) => player.snapshot()),
      drawPile: this.drawPile.names().reverse(),
      discardPile: this.discardPile.names().reverse(),
      pending: this.aside?.snapshot() ?? null,
      rounds: this.scores.rounds,
      random: this.scope.random.state(),
    };
  }
}
