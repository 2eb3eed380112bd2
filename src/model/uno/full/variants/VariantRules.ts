import type { CardSet } from '../../cards/CardSet.js';
import type { ReadonlyCard } from '../../cards/ReadonlyCard.js';
import { Rules } from '../../rules/Rules.js';

/** All that a variant or a setting can adjust. */
export type RuleOptions = Readonly<{
  targetScore: number;
  isSingleRound: boolean;

  /** The prompt asks for a call that was not typed with the card. Otherwise it is forgotten. */
  asksForCall: boolean;
  allowsBluff: boolean;
  takesBluffBack: boolean;
  allowsFreePass: boolean;
  allowsStacking: boolean;
  allowsJumpIn: boolean;
  drawsUntilPlayable: boolean;
  mustPlayDrawnCard: boolean;
}>;

export class VariantRules extends Rules {
  public constructor(
    cards: CardSet,
    public readonly options: RuleOptions,
  ) {
    super(cards, options.isSingleRound ? 0 : options.targetScore);
  }

  public override allows(card: ReadonlyCard, hand: readonly ReadonlyCard[], top: ReadonlyCard): boolean {
    return super.allows(card, hand, top) && (this.options.allowsBluff || !this.isBluff(card, hand, top));
  }
}
