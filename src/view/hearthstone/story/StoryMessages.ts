import type { Seat } from '../../../model/core/Seat.js';
import type { HearthstoneEvent } from '../../../model/hearthstone/HearthstoneEvent.js';
import type { Localised } from '../../core/Language.js';
import type { Actor } from '../../core/play/Actor.js';
import type { Sentences } from '../../core/text/tell.js';
import { english } from './StoryMessages.en.js';
import { french } from './StoryMessages.fr.js';

/** The actor whom an event is about, and the seat of the only human, whose hero is "your hero". */
export interface Protagonist extends Actor {
  readonly yourSeat: Seat | null;
}

/** How a game is told. Each event comes with its protagonist. */
export interface StoryMessages {
  readonly events: Sentences<HearthstoneEvent, Protagonist, string | null>;

  draw(turns: number): string;
  healthLeft(winner: Actor, health: number): string;
}

export const STORY_MESSAGES: Localised<StoryMessages> = { fr: french, en: english };
