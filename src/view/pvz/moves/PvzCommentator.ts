import { inject, injectable } from 'inversify';
import type { Move } from '../../../model/pvz/Move.js';
import type { PvzTypes } from '../../../model/pvz/PvzTypes.js';
import type { Reason } from '../../../model/pvz/Reason.js';
import type { Commentator } from '../../core/realtime/Commentator.js';
import { tell } from '../../core/text/tell.js';
import { MOVE_MESSAGES, type MoveMessages } from './MoveMessages.js';

/** Tells what a gardener chooses, and why. */
@injectable()
export class PvzCommentator implements Commentator<PvzTypes> {
  public constructor(@inject(MOVE_MESSAGES) private readonly messages: MoveMessages) {}

  public describe(move: Move): string {
    return tell(this.messages.moves, move, undefined);
  }

  public explainReason({ kind }: Reason): string {
    return this.messages.reasons[kind];
  }
}
