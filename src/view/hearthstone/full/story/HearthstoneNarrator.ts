import { inject, injectable } from 'inversify';
import type { GameResult } from '../../../../model/core/GameResult.js';
import { itemAt } from '../../../../model/core/lists.js';
import type { HearthstoneEvent } from '../../../../model/hearthstone/full/HearthstoneEvent.js';
import type { HearthstoneTypes } from '../../../../model/hearthstone/full/HearthstoneTypes.js';
import type { Cast } from '../../../core/play/Cast.js';
import type { Narrator } from '../../../core/play/Narrator.js';
import { tell } from '../../../core/text/tell.js';
import { STORY_MESSAGES, type StoryMessages } from './StoryMessages.js';

/** Tells each action in one line, under the heading of its turn. */
@injectable()
export class HearthstoneNarrator implements Narrator<HearthstoneTypes> {
  public constructor(@inject(STORY_MESSAGES) private readonly messages: StoryMessages) {}

  public tell(event: HearthstoneEvent, cast: Cast): string | null {
    const yourSeat = [...cast.keys()].find((seat) => itemAt(cast, seat).isYou) ?? null;
    const line: string | null = tell(this.messages.events, event, { ...itemAt(cast, event.seat), yourSeat });
    const isHeading = event.kind === 'hero-chosen' || event.kind === 'turn-started';
    return line === null || isHeading ? line : `  ${line}`;
  }

  public conclude({ winner, measures }: GameResult, cast: Cast): string {
    if (winner === null) return this.messages.draw(measures.turns ?? 0);
    return this.messages.healthLeft(itemAt(cast, winner), measures.health ?? 0);
  }
}
