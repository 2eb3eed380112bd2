import { inject, injectable } from 'inversify';
import type { Audience } from '../../../../model/core/Audience.js';
import type { GameResult } from '../../../../model/core/GameResult.js';
import { itemAt } from '../../../../model/core/lists.js';
import type { Seat } from '../../../../model/core/Seat.js';
import type { PookemonEvent } from '../../../../model/pookemon/full/PookemonEvent.js';
import type { PookemonTypes } from '../../../../model/pookemon/full/PookemonTypes.js';
import type { Cast } from '../../../core/play/Cast.js';
import type { Narrator } from '../../../core/play/Narrator.js';
import { tell } from '../../../core/text/tell.js';
import { STORY_MESSAGES, type StoryMessages } from './StoryMessages.js';

/** Tells each action in one line, under the heading of its turn. */
@injectable()
export class PookemonNarrator implements Narrator<PookemonTypes> {
  public constructor(@inject(STORY_MESSAGES) private readonly messages: StoryMessages) {}

  public tell(event: PookemonEvent, cast: Cast, audience: Audience): string | null {
    // Whoever draws is told the names, by the secret event that follows.
    if (event.kind === 'cards-drawn' && event.seat === audience) return null;
    const line: string | null = tell(this.messages.events, event, itemAt(cast, this.seatOf(event)));
    const isHeading = event.kind === 'game-started' || event.kind === 'turn-started';
    return line === null || isHeading ? line : `  ${line}`;
  }

  public conclude({ winner, measures }: GameResult, cast: Cast): string {
    if (winner === null) return this.messages.draw;
    return this.messages.survivors(itemAt(cast, winner), measures.survivors ?? 0);
  }

  private seatOf(event: PookemonEvent): Seat {
    if ('seat' in event) return event.seat;
    if ('onlyFor' in event) return event.onlyFor;
    return 'firstSeat' in event ? event.firstSeat : (event.winner ?? 0);
  }
}
