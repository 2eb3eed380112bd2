import { injectable } from 'inversify';
import { CardSet, type EffectsBySymbol } from '../cards/CardSet.js';
import { CardSymbol } from '../cards/CardSymbol.js';
import { CompositeEffect } from '../effects/CompositeEffect.js';
import { DrawEffect } from '../effects/DrawEffect.js';
import { ReverseEffect } from '../effects/ReverseEffect.js';
import { SkipEffect } from '../effects/SkipEffect.js';
import { WildEffect } from '../effects/WildEffect.js';
import { Mode } from './Mode.js';
import { Rules } from './Rules.js';
import type { RulesFactory } from './RulesFactory.js';

/**
 * @pattern Factory ConcreteFactory
 * Makes the rules of the classic box: the score to reach, and the effect of each card.
 */
@injectable()
export class ClassicRulesFactory implements RulesFactory {
  public static readonly TARGET_SCORE: number = 500;

  /** With a target of 0, the first round is the last. */
  public create(mode: Mode, seats: number): Rules {
    const targetScore = mode === Mode.OneRound ? 0 : ClassicRulesFactory.TARGET_SCORE;
    return new Rules(new CardSet(this.createEffects(seats)), targetScore);
  }

  /** A new card is a new combination. With two players, a Reverse also acts as a Skip. */
  public createEffects(seats: number): EffectsBySymbol {
    const skip = new SkipEffect();
    const reverse = new ReverseEffect();
    const wild = new WildEffect();
    return {
      [CardSymbol.Skip]: skip,
      [CardSymbol.Reverse]: seats === 2 ? new CompositeEffect([reverse, skip]) : reverse,
      [CardSymbol.DrawTwo]: new CompositeEffect([skip, new DrawEffect(2)]),
      [CardSymbol.Wild]: wild,
      [CardSymbol.WildDrawFour]: new CompositeEffect([skip, new DrawEffect(4), wild]),
    };
  }
}
