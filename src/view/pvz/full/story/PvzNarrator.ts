import { inject, injectable } from 'inversify';
import type { GameResult } from '../../../../model/core/GameResult.js';
import type { PvzEvent } from '../../../../model/pvz/full/PvzEvent.js';
import type { PvzTypes } from '../../../../model/pvz/full/PvzTypes.js';
import type { Narrator } from '../../../core/play/Narrator.js';
import type { Commentator } from '../../../core/realtime/Commentator.js';
import { tell } from '../../../core/text/tell.js';
import { MOVE_MESSAGES, type MoveMessages } from '../moves/MoveMessages.js';
import { STORY_MESSAGES, type StoryMessages } from './StoryMessages.js';

/** The event log that the assignment asks for: a line for each arrival, planting and destruction. It words a gardener's choices too. */
@injectable()
export class PvzNarrator implements Narrator<PvzTypes>, Commentator<PvzTypes> {
  public constructor(
    @inject(STORY_MESSAGES) private readonly messages: StoryMessages,
    @inject(MOVE_MESSAGES) private readonly moveMessages: MoveMessages,
  ) {}

  public tell(event: PvzEvent): string | null {
    return tell(this.messages.events, event, undefined);
  }

  public conclude({ measures }: GameResult): string {
    return this.messages.summary(measures.waves ?? 0, measures.kills ?? 0, measures.mowers ?? 0);
  }

  public describe(move: PvzTypes['move']): string {
    return tell(this.moveMessages.moves, move, undefined);
  }

  public explainReason({ kind }: PvzTypes['reason']): string {
    return this.moveMessages.reasons[kind];
  }
}
