import type { Matchup } from '../../../../model/pookemon/cards/Element.js';
import type { PookemonEvent } from '../../../../model/pookemon/full/PookemonEvent.js';
import type { Localised } from '../../../core/Language.js';
import type { Actor } from '../../../core/play/Actor.js';
import type { Sentences } from '../../../core/text/tell.js';
import { english } from './StoryMessages.en.js';
import { french } from './StoryMessages.fr.js';

/** How a game is told. Each event comes with the actor whom it is about. */
export interface StoryMessages {
  readonly events: Sentences<PookemonEvent, Actor, string | null>;
  readonly matchups: Readonly<Record<Matchup, string>>;
  readonly draw: string;

  survivors(winner: Actor, count: number): string;
}

export const STORY_MESSAGES: Localised<StoryMessages> = { fr: french, en: english };
