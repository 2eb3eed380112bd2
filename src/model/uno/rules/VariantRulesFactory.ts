import { injectable } from 'inversify';
import { CardSet, type Recipes } from '../cards/CardSet.js';
import type { UnoSettings } from '../UnoSettings.js';
import { SEVEN_ZERO_RECIPES, TWO_PLAYER_RECIPES, USUAL_RECIPES } from './recipes.js';
import { type RuleOptions, Rules } from './Rules.js';
import type { Mode, RulesFactory } from './RulesFactory.js';
import { CONFLICTS, type Variant, VARIANTS } from './Variant.js';

/** What a variant changes in the usual rules. */
type Amendment = Readonly<{ options?: Partial<RuleOptions>; recipes?: Recipes }>;

const AMENDMENTS: Readonly<Record<Variant, Amendment>> = {
  'one-round': { options: { isSingleRound: true } },
  official: { options: { takesBluffBack: false } },
  'free-pass': { options: { allowsFreePass: true } },
  stacking: { options: { allowsStacking: true } },
  'seven-zero': { recipes: SEVEN_ZERO_RECIPES },
  'draw-until-playable': { options: { drawsUntilPlayable: true, mustPlayDrawnCard: true } },
  'jump-in': { options: { allowsJumpIn: true } },
  'forced-play': { options: { mustPlayDrawnCard: true } },
  'no-bluff': { options: { allowsBluff: false } },
};

/**
 * @pattern Factory ConcreteFactory
 * Starts from the assignment's rules and lays each variant over them, which is why variants combine.
 */
@injectable()
export class VariantRulesFactory implements RulesFactory {
  public create({ variants, settings, seats }: Mode): Rules {
    const conflict = CONFLICTS.find((pair) => pair.every((variant) => variants.includes(variant)));
    if (conflict) throw new RangeError(`The variants ${conflict.join(' and ')} contradict each other`);

    let options = this.usualOptions(settings);
    let recipes: Recipes = { ...USUAL_RECIPES, ...(seats === 2 && TWO_PLAYER_RECIPES) };
    for (const variant of VARIANTS.filter((name) => variants.includes(name))) {
      options = { ...options, ...AMENDMENTS[variant].options };
      recipes = { ...recipes, ...AMENDMENTS[variant].recipes };
    }
    return new Rules(options, new CardSet(recipes));
  }

  private usualOptions({ targetScore, strictUno }: UnoSettings): RuleOptions {
    return {
      targetScore,
      isSingleRound: false,
      asksForCall: !strictUno,
      allowsBluff: true,
      takesBluffBack: true,
      allowsFreePass: false,
      allowsStacking: false,
      allowsJumpIn: false,
      drawsUntilPlayable: false,
      mustPlayDrawnCard: false,
    };
  }
}
