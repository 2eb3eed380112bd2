import type { Subject } from '../../../patterns/observer/Subject.js';
import { itemAt } from '../../core/lists.js';
import type { Seat } from '../../core/Seat.js';
import type { Card } from '../cards/Card.js';
import type { Colour } from '../cards/Colour.js';
import { Hand } from '../cards/Hand.js';
import { REMEMBERED_DRAWS } from '../figures.js';
import type { PlayerSnapshot } from '../Snapshot.js';
import type { UnoEvent } from '../UnoEvent.js';
import { DrawPile } from './DrawPile.js';
import type { MatchScope } from './MatchScope.js';

/**
 * One seat and its hand. Whether a human or a strategy chooses its moves is no concern of the rules.
 *
 * @pattern Singleton Client
 * Asks for the draw pile of its match, and gets the same one as every other player.
 */
export class Player {
  /** @composition */
  public readonly hand: Hand;
  private readonly drawPile: DrawPile;
  private readonly events: Subject<UnoEvent>;
  private latestDraws: PlayerSnapshot['drewOn'];

  public constructor(
    public readonly seat: Seat,
    scope: MatchScope,
  ) {
    const { hand, drewOn } = itemAt(scope.start.players, seat);
    this.hand = new Hand(scope.rules.cards.allNamed(hand));
    this.drawPile = DrawPile.of(scope);
    this.events = scope.events;
    this.latestDraws = drewOn;
  }

  public get drewOn(): PlayerSnapshot['drewOn'] {
    return this.latestDraws;
  }

  /** Takes a new hand, with what the table remembers of it. */
  public receive(cards: readonly Card[], drewOn: PlayerSnapshot['drewOn']): void {
    this.hand.replaceWith(cards);
    this.latestDraws = drewOn;
  }

  /** Draws instead of following this colour: one card, then more until one of them `isEnough`. */
  public drawOn(colour: Colour | null, isEnough: (card: Card) => boolean): void {
    const drawn = this.drawPile.take(1);
    while (!drawn.some(isEnough) && this.drawPile.canGive()) drawn.push(...this.drawPile.take(1));
    this.keep(drawn, colour);
  }

  /** What the piles cannot give is forgiven. */
  public drawPenalty(count: number): void {
    this.keep(this.drawPile.take(count), null);
  }

  public snapshot(): PlayerSnapshot {
    return { hand: this.hand.names(), drewOn: this.latestDraws };
  }

  private keep(drawn: readonly Card[], colour: Colour | null): void {
    if (drawn.length === 0) return;
    const { seat } = this;
    for (const card of drawn) this.hand.add(card);
    this.latestDraws = [...this.latestDraws, ...drawn.map(() => colour)].slice(-REMEMBERED_DRAWS);
    this.events.notify({ kind: 'cards-drawn', seat, count: drawn.length });
    this.events.notify({ kind: 'cards-seen', seat, onlyFor: seat, cards: drawn.map(({ name }) => name) });
  }
}
