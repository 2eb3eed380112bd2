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
  public create(mode: Mode): Rules {
    this.rejectConflicts(mode.variants);
    let options = this.usualOptions(mode.settings);
    let recipes = this.usualRecipes(mode.seats);
    for (const variant of VARIANTS) {
      if (!mode.variants.includes(variant)) continue;
      // `{ ...a, ...b }` is a copy of `a`, in which each entry of `b` replaces its namesake.
      options = { ...options, ...AMENDMENTS[variant].options };
      recipes = { ...recipes, ...AMENDMENTS[variant].recipes };
    }
    return new Rules(options, new CardSet(recipes));
  }

  private rejectConflicts(variants: readonly string[]): void {
    for (const pair of CONFLICTS) {
      if (pair.every((variant) => variants.includes(variant)))
        throw new RangeError(`The variants ${pair.join(' and ')} contradict each other`);
    }
  }

  private usualRecipes(seats: number): Recipes {
    return seats === 2 ? { ...USUAL_RECIPES, ...TWO_PLAYER_RECIPES } : USUAL_RECIPES;
  }

  private usualOptions(settings: UnoSettings): RuleOptions {
    return {
      targetScore: settings.targetScore,
      isSingleRound: false,
      asksForCall: !settings.strictUno,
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
