import { inject, injectable } from 'inversify';
import type { Audience } from '../../../../model/core/Audience.js';
import type { GameResult } from '../../../../model/core/GameResult.js';
import { itemAt } from '../../../../model/core/lists.js';
import type { UnoEvent } from '../../../../model/uno/full/UnoEvent.js';
import type { UnoTypes } from '../../../../model/uno/full/UnoTypes.js';
import type { Cast } from '../../../core/play/Cast.js';
import type { Narrator } from '../../../core/play/Narrator.js';
import { tell } from '../../../core/text/tell.js';
import { CardText } from '../board/CardText.js';
import { STORY_MESSAGES, type StoryMessages } from './StoryMessages.js';

/** Tells each action in one short line, with no heading for a turn: nine of them may pass between two prompts. */
@injectable()
export class UnoNarrator implements Narrator<UnoTypes> {
  public constructor(
    @inject(CardText) private readonly text: CardText,
    @inject(STORY_MESSAGES) private readonly messages: StoryMessages,
  ) {}

  public tell(event: UnoEvent, cast: Cast, audience: Audience): string | null {
    // Whoever draws is told the cards, by the secret event that follows.
    if (event.kind === 'cards-drawn' && event.seat === audience) return null;
    // Between two players, the direction makes no difference.
    if (event.kind === 'reversed' && cast.length === 2) return null;
    const actor = itemAt(cast, 'seat' in event ? event.seat : 0);
    const other = 'other' in event ? itemAt(cast, event.other) : actor;
    const line: string | null = tell(this.messages.events, event, { actor, other, text: this.text });
    return line === null || 'round' in event ? line : `  ${line}`;
  }

  public conclude({ winner, measures }: GameResult, cast: Cast): string {
    if (winner === null) return this.messages.draw;
    return this.messages.finalScore(itemAt(cast, winner), measures.points ?? 0, measures.rounds ?? 0);
  }
}
