import type { Move } from '../../../model/pacman/Move.js';
import type { Reason } from '../../../model/pacman/Reason.js';
import type { Localised } from '../../core/Language.js';
import type { Sentences } from '../../core/text/tell.js';
import { english } from './MoveMessages.en.js';
import { french } from './MoveMessages.fr.js';

/** A move, and why a strategy makes it. */
export interface MoveMessages {
  readonly moves: Sentences<Move>;
  readonly reasons: Readonly<Record<Reason['kind'], string>>;
}

export const MOVE_MESSAGES: Localised<MoveMessages> = { fr: french, en: english };
