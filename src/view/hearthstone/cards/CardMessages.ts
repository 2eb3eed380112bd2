import type { CardName, HeroName, MinionName, SpellName } from '../../../model/hearthstone/names.js';
import type { Effect } from '../../../model/hearthstone/traits/Traits.js';
import type { Localised } from '../../core/Language.js';
import { english } from './CardMessages.en.js';
import { french } from './CardMessages.fr.js';

/** What is written on the cards. */
export interface CardMessages {
  readonly heroes: Readonly<Record<HeroName, string>>;
  readonly powers: Readonly<Record<HeroName, Readonly<{ name: string; text: string }>>>;
  readonly names: Readonly<Record<CardName | MinionName, string>>;

  /** One word of each name, so that it can be typed too. */
  readonly shortNames: Readonly<Record<CardName | MinionName, string>>;
  readonly spells: Readonly<Record<SpellName, string>>;

  /** `mark` stands for the name on a crowded field. */
  readonly effects: Readonly<Record<Effect, Readonly<{ name: string; mark: string; text: string }>>>;
}

export const CARD_MESSAGES: Localised<CardMessages> = { fr: french, en: english };
