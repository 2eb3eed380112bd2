import type { Localised } from '../../core/Language.js';
import { english } from './PositionMessages.en.js';
import { french } from './PositionMessages.fr.js';

/** Why a position read from a file is impossible. */
export interface PositionMessages {
  readonly direction: string;
  readonly pendingPhases: string;
  readonly pendingColour: string;
  readonly pendingTarget: string;
  readonly catchers: string;
  readonly topColour: string;
  readonly noNumberLeft: string;
  readonly notOver: string;

  tooManyCopies(card: string, copies: number): string;
  cardCount(count: number, expected: number): string;
  noSuchSeat(seat: number, seats: number): string;
  emptyHand(player: number): string;
}

export const POSITION_MESSAGES: Localised<PositionMessages> = { fr: french, en: english };
