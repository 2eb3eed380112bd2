import { inject, injectable } from 'inversify';
import type { Move } from '../../../model/pacman/Move.js';
import type { PacManTypes } from '../../../model/pacman/PacManTypes.js';
import type { Reason } from '../../../model/pacman/Reason.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import type { Commentator } from '../../core/realtime/Commentator.js';
import { tell } from '../../core/text/tell.js';
import { MOVE_MESSAGES } from './MoveMessages.js';

/** Tells what an autopilot chooses, and why. */
@injectable()
export class PacManCommentator implements Commentator<PacManTypes> {
  public constructor(@inject(LANGUAGE) private readonly language: Language) {}

  public describe(move: Move): string {
    return tell(MOVE_MESSAGES[this.language].moves, move, undefined);
  }

  public explainReason({ kind }: Reason): string {
    return MOVE_MESSAGES[this.language].reasons[kind];
  }
}
