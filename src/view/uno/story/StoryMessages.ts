import type { UnoEvent } from '../../../model/uno/UnoEvent.js';
import type { Localised } from '../../core/Language.js';
import type { Actor } from '../../core/play/Actor.js';
import type { Sentences } from '../../core/text/tell.js';
import type { CardText } from '../board/CardText.js';
import { english } from './StoryMessages.en.js';
import { french } from './StoryMessages.fr.js';

/** Whom an event is about, whom they deal with, and how cards are written. */
export type Scene = Readonly<{ actor: Actor; other: Actor; text: CardText }>;

/** How a game is told. */
export interface StoryMessages {
  readonly events: Sentences<UnoEvent, Scene, string | null>;
  readonly draw: string;

  finalScore(winner: Actor, points: number, rounds: number): string;
}

export const STORY_MESSAGES: Localised<StoryMessages> = { fr: french, en: english };
