import type { Move } from '../../../model/pvz/Move.js';
import type { Reason } from '../../../model/pvz/Reason.js';
import type { Refusal } from '../../../model/pvz/Refusal.js';
import type { Localised } from '../../core/Language.js';
import type { Sentences } from '../../core/text/tell.js';
import { english } from './MoveMessages.en.js';
import { french } from './MoveMessages.fr.js';

/** A move, why a strategy makes it, and why it is refused. */
export interface MoveMessages {
  readonly moves: Sentences<Move>;
  readonly reasons: Readonly<Record<Reason['kind'], string>>;
  readonly refusals: Sentences<Refusal>;
}

export const MOVE_MESSAGES: Localised<MoveMessages> = { fr: french, en: english };
