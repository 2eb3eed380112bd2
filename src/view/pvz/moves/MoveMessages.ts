import type { Refusal } from '../../../model/pvz/Refusal.js';
import type { Localised } from '../../core/Language.js';
import type { Sentences } from '../../core/text/tell.js';
import { english } from './MoveMessages.en.js';
import { french } from './MoveMessages.fr.js';

/** Why a move is refused. */
export interface MoveMessages {
  readonly refusals: Sentences<Refusal>;
}

export const MOVE_MESSAGES: Localised<MoveMessages> = { fr: french, en: english };
