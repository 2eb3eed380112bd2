import type { Subject } from '../../../patterns/observer/Subject.js';
import type { Seat } from '../../core/Seat.js';
import type { Card } from '../cards/Card.js';
import type { Colour } from '../cards/Colour.js';
import { Hand } from '../cards/Hand.js';
import { REMEMBERED_DRAWS } from '../figures.js';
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
  public readonly hand: Hand = new Hand();
  private readonly drawPile: DrawPile;
  private readonly events: Subject<UnoEvent>;
  private latestDraws: readonly (Colour | null)[] = [];

  public constructor(
    public readonly seat: Seat,
    scope: MatchScope,
  ) {
    this.drawPile = DrawPile.getInstance(scope);
    this.events = scope.events;
  }

  /** What everyone saw of the latest draws: the colour that was not followed, or `null` for a penalty card. */
  public get drewOn(): readonly (Colour | null)[] {
    return this.latestDraws;
  }

  /** Takes a new hand, with what the table remembers of it. */
  public receive(cards: readonly Card[], drewOn: readonly (Colour | null)[]): void {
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

  private keep(drawn: readonly Card[], colour: Colour | null): void {
    if (drawn.length === 0) return;
    const { seat } = this;
    for (const card of drawn) this.hand.add(card);
    this.latestDraws = [...this.latestDraws, ...drawn.map(() => colour)].slice(-REMEMBERED_DRAWS);
    this.events.notify({ kind: 'cards-drawn', seat, count: drawn.length });
    this.events.notify({ kind: 'cards-seen', seat, onlyFor: seat, cards: drawn.map(({ name }) => name) });
  }
}
