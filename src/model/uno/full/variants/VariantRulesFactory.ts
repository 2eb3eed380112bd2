import { injectable } from 'inversify';
import { CardSet, type EffectsBySymbol } from '../../cards/CardSet.js';
import { CardSymbol } from '../../cards/CardSymbol.js';
import { ClassicRulesFactory } from '../../rules/ClassicRulesFactory.js';
import type { UnoSettings } from '../UnoSettings.js';
import { PassHandsEffect } from './PassHandsEffect.js';
import { SwapHandsEffect } from './SwapHandsEffect.js';
import { CONFLICTS, type Variant, VARIANTS } from './Variant.js';
import { type RuleOptions, VariantRules } from './VariantRules.js';

/** What each variant changes in the usual options. `seven-zero` changes the cards instead. */
const AMENDMENTS: Readonly<Record<Variant, Partial<RuleOptions>>> = {
  'one-round': { isSingleRound: true },
  official: { takesBluffBack: false },
  'free-pass': { allowsFreePass: true },
  stacking: { allowsStacking: true },
  'seven-zero': {},
  'draw-until-playable': { drawsUntilPlayable: true, mustPlayDrawnCard: true },
  'jump-in': { allowsJumpIn: true },
  'forced-play': { mustPlayDrawnCard: true },
  'no-bluff': { allowsBluff: false },
};

const SEVEN_ZERO: EffectsBySymbol = {
  [CardSymbol.Seven]: new SwapHandsEffect(),
  [CardSymbol.Zero]: new PassHandsEffect(),
};

/** Starts from the assignment's rules and lays each variant over them, which is why variants combine. */
@injectable()
export class VariantRulesFactory {
  public create(variants: readonly string[], settings: UnoSettings, seats: number): VariantRules {
    this.rejectConflicts(variants);
    let options = this.usualOptions(settings);
    for (const variant of VARIANTS)
      if (variants.includes(variant)) options = { ...options, ...AMENDMENTS[variant] };
    const effects = {
      ...new ClassicRulesFactory().createEffects(seats),
      ...(variants.includes('seven-zero') && SEVEN_ZERO),
    };
    return new VariantRules(new CardSet(effects), options);
  }

  private rejectConflicts(variants: readonly string[]): void {
    for (const pair of CONFLICTS) {
      if (pair.every((variant) => variants.includes(variant)))
        throw new RangeError(`The variants ${pair.join(' and ')} contradict each other`);
    }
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
