import type { Reason } from '../../../model/uno/Reason.js';
import type { Refusal } from '../../../model/uno/Refusal.js';
import type { Localised } from '../../core/Language.js';
import type { Sentences } from '../../core/text/tell.js';
import type { CardText } from '../board/CardText.js';
import { english } from './MoveMessages.en.js';
import { french } from './MoveMessages.fr.js';

/** How moves are asked for, described, refused and justified. Cards come already written. */
export interface MoveMessages {
  readonly refusals: Sentences<Refusal, CardText>;
  readonly reasons: Sentences<Reason>;
  readonly moves: Readonly<Record<'pass' | 'keep' | 'catch' | 'challenge' | 'bluff', string>>;

  /** The things that a question may offer. */
  readonly offers: Readonly<Record<'draw' | 'pass' | 'challenge', string>>;
  readonly askCall: string;
  readonly askCatch: string;
  readonly callReminder: string;

  offerCard(example: string): string;
  askTurn(offers: readonly string[], canPlay: boolean): string;
  askAnswer(penalty: number, offers: readonly string[]): string;
  askDrawn(card: string, mayKeep: boolean): string;
  askJumpIn(card: string): string;
  askColour(colours: readonly string[]): string;
  askTarget(numbers: readonly string[]): string;
  draw(count: number): string;
  swapWith(number: number): string;
}

export const MOVE_MESSAGES: Localised<MoveMessages> = { fr: french, en: english };
