import { inject, injectable } from 'inversify';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { PvzEvent } from '../../../model/pvz/PvzEvent.js';
import type { PvzTypes } from '../../../model/pvz/PvzTypes.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import type { Narrator } from '../../core/play/Narrator.js';
import { tell } from '../../core/text/tell.js';
import { STORY_MESSAGES, type StoryMessages } from './StoryMessages.js';

/** The event log that the assignment asks for: a line for each arrival, planting and destruction. */
@injectable()
export class PvzNarrator implements Narrator<PvzTypes> {
  private readonly messages: StoryMessages;

  public constructor(@inject(LANGUAGE) language: Language) {
    this.messages = STORY_MESSAGES[language];
  }

  public tell(event: PvzEvent): string | null {
    return tell(this.messages.events, event, undefined);
  }

  public conclude({ measures }: GameResult): string {
    return this.messages.summary(measures.waves ?? 0, measures.kills ?? 0, measures.mowers ?? 0);
  }
}
