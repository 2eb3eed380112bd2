import type { Affinity } from '../../../../model/pookemon/full/Affinity.js';
import type { Side } from '../../../../model/pookemon/full/Side.js';
import type { Localised } from '../../../core/Language.js';
import type { Actor } from '../../../core/play/Actor.js';
import { english } from './BoardMessages.en.js';
import { french } from './BoardMessages.fr.js';

/** The words written on the board. */
export interface BoardMessages {
  readonly affinities: Readonly<Record<Affinity, string>>;
  readonly emptySlot: string;
  readonly ready: string;
  readonly hasAttacked: string;
  readonly cannotPlay: string;
  readonly knockOut: string;
  readonly health: string;
  readonly attack: string;
  readonly attackInShort: string;
  readonly hand: string;
  readonly handInShort: string;
  readonly emptyHand: string;
  readonly gameOver: string;

  /** Turn 0 is the opening. */
  turn(turn: number, actor: Actor): string;
  piles(side: Side): string;
}

export const BOARD_MESSAGES: Localised<BoardMessages> = { fr: french, en: english };
