import { inject, injectable } from 'inversify';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { BoardEvent } from '../../../model/pacman/BoardEvent.js';
import type { PacManTypes } from '../../../model/pacman/PacManTypes.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import type { Narrator } from '../../core/play/Narrator.js';
import { tell } from '../../core/text/tell.js';
import { SCREEN_MESSAGES } from '../screen/ScreenMessages.js';
import { STORY_MESSAGES } from './StoryMessages.js';

/** Tells each event in one line, except the small dots. */
@injectable()
export class PacManNarrator implements Narrator<PacManTypes> {
  public constructor(@inject(LANGUAGE) private readonly language: Language) {}

  public tell(event: BoardEvent): string | null {
    return tell(STORY_MESSAGES[this.language].events, event, SCREEN_MESSAGES[this.language].bonuses);
  }

  public conclude({ measures }: GameResult): string {
    return STORY_MESSAGES[this.language].ending(measures.score ?? 0, measures.level ?? 1);
  }
}
