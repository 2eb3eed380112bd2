import type { Obstacle } from '../../../coursework/rendu/RenduError.js';
import type { RenduStep } from '../../../coursework/rendu/RenduObserver.js';
import type { Week } from '../../../coursework/rendu/Week.js';
import type { Localised } from '../../../view/core/Language.js';
import type { Sentences } from '../../../view/core/text/tell.js';
import { english } from './RenduMessages.en.js';
import { french } from './RenduMessages.fr.js';

export interface RenduMessages {
  readonly summary: string;
  readonly options: Readonly<Record<'game' | 'notes' | 'archive' | 'noVerify', string>>;
  readonly steps: Readonly<Record<RenduStep, string>>;
  readonly obstacles: Sentences<Obstacle>;

  readonly noBrowser: string;
  readonly emptyNotes: string;
  readonly notesAreNoText: string;
  readonly notGenerated: string;
  readonly noNotes: string;
  readonly interrupted: string;

  badNumber(typed: string | undefined, max: number): string;
  wrongBrowser(path: string): string;
  made(week: Week, game: string): string;
  leftOut(games: readonly string[]): string;
  archived(path: string): string;
  howToPush(week: Week): string;
}

export const RENDU_MESSAGES: Localised<RenduMessages> = { fr: french, en: english };
