import type { Localised } from '../../core/Language.js';
import { english } from './PositionMessages.en.js';
import { french } from './PositionMessages.fr.js';

/** Why a position read from a file is impossible. */
export interface PositionMessages {
  readonly mixedHand: string;
  readonly heroNeeded: string;
  readonly emptyBeforeChoice: string;
  readonly deadButPlaying: string;

  notTheHerosCard(card: string, hero: string): string;
  healthAboveMaximum(health: number, maximum: number): string;
  manaAboveMaximum(mana: number, maximum: number): string;
  wrongStatuses(turn: number, active: string, other: string): string;
}

export const POSITION_MESSAGES: Localised<PositionMessages> = { fr: french, en: english };
