import { inject, injectable } from 'inversify';
import type { Move } from '../../../model/pacman/Move.js';
import type { PacManTypes } from '../../../model/pacman/PacManTypes.js';
import type { Reason } from '../../../model/pacman/Reason.js';
import type { Commentator } from '../../core/realtime/Commentator.js';
import { tell } from '../../core/text/tell.js';
import { MOVE_MESSAGES, type MoveMessages } from './MoveMessages.js';

/** Tells what an autopilot chooses, and why. */
@injectable()
export class PacManCommentator implements Commentator<PacManTypes> {
  public constructor(@inject(MOVE_MESSAGES) private readonly messages: MoveMessages) {}

  public describe(move: Move): string {
    return tell(this.messages.moves, move, undefined);
  }

  public explainReason({ kind }: Reason): string {
    return this.messages.reasons[kind];
  }
}
