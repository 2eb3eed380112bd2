import { inject, injectable } from 'inversify';
import type { GameResult } from '../../../../model/core/GameResult.js';
import type { PacManEvent } from '../../../../model/pacman/full/PacManEvent.js';
import type { PacManTypes } from '../../../../model/pacman/full/PacManTypes.js';
import type { Narrator } from '../../../core/play/Narrator.js';
import type { Commentator } from '../../../core/realtime/Commentator.js';
import { tell } from '../../../core/text/tell.js';
import { MOVE_MESSAGES, type MoveMessages } from '../moves/MoveMessages.js';
import { SCREEN_MESSAGES, type ScreenMessages } from '../screen/ScreenMessages.js';
import { STORY_MESSAGES, type StoryMessages } from './StoryMessages.js';

/** Tells each event in one line, except the small dots. It words an autopilot's choices too. */
@injectable()
export class PacManNarrator implements Narrator<PacManTypes>, Commentator<PacManTypes> {
  public constructor(
    @inject(STORY_MESSAGES) private readonly storyMessages: StoryMessages,
    @inject(SCREEN_MESSAGES) private readonly screenMessages: ScreenMessages,
    @inject(MOVE_MESSAGES) private readonly moveMessages: MoveMessages,
  ) {}

  public tell(event: PacManEvent): string | null {
    return tell(this.storyMessages.events, event, this.screenMessages.bonuses);
  }

  public conclude({ measures }: GameResult): string {
    return this.storyMessages.ending(measures.score ?? 0, measures.level ?? 1);
  }

  public describe(move: PacManTypes['move']): string {
    return tell(this.moveMessages.moves, move, undefined);
  }

  public explainReason({ kind }: PacManTypes['reason']): string {
    return this.moveMessages.reasons[kind];
  }
}
