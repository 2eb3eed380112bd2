import { injectable } from 'inversify';
import type { Chance } from '../../core/Chance.js';
import { lowest } from '../../core/lists.js';
import { type Colour, COLOURS } from '../cards/Colour.js';
import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { Viewpoint } from '../Viewpoint.js';
import { AnyCardStrategy } from './AnyCardStrategy.js';
import type { CardStrategy } from './CardStrategy.js';
import { countOfColour } from './countOfColour.js';
import { EffectsStrategy } from './EffectsStrategy.js';
import { SameColourStrategy } from './SameColourStrategy.js';
import { SameSymbolStrategy } from './SameSymbolStrategy.js';

/** The computer's judgement: which strategy suits the table, when to bluff, and when to suspect a bluff. */
@injectable()
export class Tactician {
  /** The next player is a threat with so many cards, or fewer. */
  private static readonly THREATENING_HAND: number = 2;

  /** A bluffer who is always caught would end up holding the whole box: with so many cards, it gives up. */
  private static readonly CHASTENED_HAND: number = 30;

  /** With so many cards left, or more, the player of a +4 may well have held the colour. */
  private static readonly SUSPICIOUS_HAND: number = 4;

  protected readonly sameSymbol: CardStrategy = new SameSymbolStrategy();
  protected readonly sameColour: CardStrategy = new SameColourStrategy();
  protected readonly effects: CardStrategy = new EffectsStrategy();
  protected readonly anyCard: CardStrategy = new AnyCardStrategy();

  /** A strategy that has no favourite gives way to any card. */
  public strategyFor(cards: readonly ReadonlyCard[], viewpoint: Viewpoint): CardStrategy {
    const strategy = this.preferredStrategy(cards, viewpoint);
    return strategy.favourites(cards, viewpoint).length > 0 ? strategy : this.anyCard;
  }

  /** The playable cards, without a +4 that is a bluff unless the risk is worth it. */
  public cardsToDare(cards: readonly ReadonlyCard[], viewpoint: Viewpoint): readonly ReadonlyCard[] {
    const mayBluff = this.wantsToBluff(viewpoint) && viewpoint.hand.length < Tactician.CHASTENED_HAND;
    return mayBluff ? cards : cards.filter((card) => !viewpoint.isBluff(card));
  }

  /** Those of which the hand holds most. */
  public bestColours({ hand }: Viewpoint): Colour[] {
    return lowest(COLOURS, (colour) => -countOfColour(colour, hand));
  }

  /** One time in three, so that a human cannot count on it either way. */
  public suspectsBluff(viewpoint: Viewpoint, chance: Chance): boolean {
    const suspect = viewpoint.side(viewpoint.order.activeSeat);
    return suspect.handSize >= Tactician.SUSPICIOUS_HAND && chance.between(1, 3) === 1;
  }

  public isThreatened(viewpoint: Viewpoint): boolean {
    return viewpoint.nextPlayer.handSize <= Tactician.THREATENING_HAND;
  }

  protected preferredStrategy(cards: readonly ReadonlyCard[], viewpoint: Viewpoint): CardStrategy {
    if (this.isThreatened(viewpoint)) return this.effects;
    return this.leadsToBetterColour(cards, viewpoint) ? this.sameSymbol : this.sameColour;
  }

  protected wantsToBluff(viewpoint: Viewpoint): boolean {
    return this.isThreatened(viewpoint);
  }

  private leadsToBetterColour(cards: readonly ReadonlyCard[], viewpoint: Viewpoint): boolean {
    const { hand, top } = viewpoint;
    const favourites = this.sameSymbol.favourites(cards, viewpoint);
    return favourites.some((card) => countOfColour(card.colour, hand) > countOfColour(top.colour, hand));
  }
}
