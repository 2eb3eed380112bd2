import { inject, injectable } from 'inversify';
import type { Move } from '../../../model/pvz/Move.js';
import type { PvzTypes } from '../../../model/pvz/PvzTypes.js';
import type { Reason } from '../../../model/pvz/Reason.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import type { Commentator } from '../../core/realtime/Commentator.js';
import { tell } from '../../core/text/tell.js';
import { MOVE_MESSAGES } from './MoveMessages.js';

/** Tells what a gardener chooses, and why. */
@injectable()
export class PvzCommentator implements Commentator<PvzTypes> {
  public constructor(@inject(LANGUAGE) private readonly language: Language) {}

  public describe(move: Move): string {
    return tell(MOVE_MESSAGES[this.language].moves, move, undefined);
  }

  public explainReason({ kind }: Reason): string {
    return MOVE_MESSAGES[this.language].reasons[kind];
  }
}
