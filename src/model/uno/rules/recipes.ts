import type { Recipes } from '../cards/CardSet.js';
import { CardSymbol } from '../cards/CardSymbol.js';
import { CompositeEffect } from '../effects/CompositeEffect.js';
import { draws } from '../effects/DrawEffect.js';
import { PassHandsEffect } from '../effects/PassHandsEffect.js';
import { ReverseEffect } from '../effects/ReverseEffect.js';
import { SkipEffect } from '../effects/SkipEffect.js';
import { SwapHandsEffect } from '../effects/SwapHandsEffect.js';
import { WildEffect } from '../effects/WildEffect.js';

const skip = new SkipEffect();
const reverse = new ReverseEffect();
const wild = new WildEffect();
const drawTwo = new CompositeEffect([skip, ...draws(2)]);

/** What each card does. A new card is a new combination. */
export const USUAL_RECIPES: Recipes = {
  [CardSymbol.Skip]: skip,
  [CardSymbol.Reverse]: reverse,
  [CardSymbol.DrawTwo]: drawTwo,
  [CardSymbol.Wild]: wild,
  [CardSymbol.WildDrawFour]: new CompositeEffect([wild, drawTwo, ...draws(2)]),
};

/** With two players, a Reverse also acts as a Skip. */
export const TWO_PLAYER_RECIPES: Recipes = { [CardSymbol.Reverse]: new CompositeEffect([reverse, skip]) };

export const SEVEN_ZERO_RECIPES: Recipes = {
  [CardSymbol.Seven]: new SwapHandsEffect(),
  [CardSymbol.Zero]: new PassHandsEffect(),
};
