import type { Localised } from '../../core/Language.js';
import { english } from './PositionMessages.en.js';
import { french } from './PositionMessages.fr.js';

/** Why a position in a file is impossible. Actors are named as the file writes them. */
export interface PositionMessages {
  readonly notAPixel: string;
  readonly otherWalls: string;
  readonly noSpareLife: string;
  readonly inMidCut: string;
  readonly tooManyEaten: string;

  offCorridor(actor: string): string;
  outOfHouse(actor: string): string;
  blueWithoutFright(actor: string): string;
  repeatedGhost(actor: string): string;
}

export const POSITION_MESSAGES: Localised<PositionMessages> = { fr: french, en: english };
