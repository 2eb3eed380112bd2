import type { Readiness } from '../../../model/hearthstone/Readiness.js';
import type { Localised } from '../../core/Language.js';
import type { Actor } from '../../core/play/Actor.js';
import { english } from './BoardMessages.en.js';
import { french } from './BoardMessages.fr.js';

/** The words written on the board. */
export interface BoardMessages {
  readonly readiness: Readonly<Record<Readiness, string>>;
  readonly emptyField: string;
  readonly health: string;
  readonly armour: string;
  readonly hand: string;
  readonly handTitle: string;
  readonly handLegend: string;
  readonly powerUsed: string;
  readonly gameOver: string;

  /** Turn 0 is the choice of heroes. */
  turn(turn: number, actor: Actor): string;
  power(name: string, text: string): string;
}

export const BOARD_MESSAGES: Localised<BoardMessages> = { fr: french, en: english };
