import type { Card } from '../cards/Card.js';
import { CardCollection } from '../cards/CardCollection.js';
import { DiscardPile } from './DiscardPile.js';
import type { MatchScope } from './MatchScope.js';

/**
 * @pattern Singleton Singleton
 * Every player draws from the one pile of the match, so no card can be drawn twice.
 */
export class DrawPile extends CardCollection<Card> {
  private readonly discardPile: DiscardPile;

  private constructor(private readonly scope: MatchScope) {
    super();
    this.discardPile = DiscardPile.getInstance(scope);
  }

  public static getInstance(scope: MatchScope): DrawPile {
    if (scope.drawPile === null) scope.drawPile = new DrawPile(scope);
    return scope.drawPile;
  }

  public canGive(): boolean {
    return this.size > 0 || this.discardPile.size > 1;
  }

  /** Takes `count` cards, or as many as exist. */
  public take(count: number): Card[] {
    const taken: Card[] = [];
    while (taken.length < count && this.canGive()) {
      if (this.size === 0) this.refill();
      taken.push(...this.items.splice(-1));
    }
    return taken;
  }

  /** Puts these cards back, and shuffles the whole pile. */
  public shuffleIn(cards: readonly Card[]): void {
    this.items = this.scope.random.shuffle([...this.items, ...cards]);
  }

  private refill(): void {
    this.shuffleIn(this.discardPile.takeCovered());
    this.scope.events.notify({ kind: 'reshuffled', count: this.size });
  }
}
