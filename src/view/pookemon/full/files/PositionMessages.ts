import type { Localised } from '../../../core/Language.js';
import { english } from './PositionMessages.en.js';
import { french } from './PositionMessages.fr.js';

/** Why a position read from a file is impossible. */
export interface PositionMessages {
  readonly knockedOutInPlay: string;
  readonly aliveInDiscard: string;
  readonly attackedOffField: string;
  readonly notOver: string;
  readonly eliminationInFuture: string;
  readonly openingIsTurnZero: string;
  readonly firstSeatOpens: string;
  readonly effectOffField: string;
  readonly immunityNamesEnemy: string;
  readonly territoryLasts: string;
  readonly fourthSlot: string;
  readonly strayPicks: string;

  repeatedName(name: string): string;
  repeatedPower(power: string): string;
  healthAboveMaximum(health: number, maximum: number): string;
  handTooLarge(size: number, limit: number): string;
  tooManyPokemon(count: number, limit: number): string;
  noPokemon(player: number): string;
}

export const POSITION_MESSAGES: Localised<PositionMessages> = { fr: french, en: english };
