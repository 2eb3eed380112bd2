import type { Parting } from '../../../model/core/Replay.js';
import type { Localised } from '../Language.js';
import type { Glossary } from '../play/Manual.js';
import type { Sentences } from '../text/tell.js';
import { english } from './ReplayMessages.en.js';
import { french } from './ReplayMessages.fr.js';

export interface ReplayMessages {
  readonly commands: string;
  readonly help: Glossary;

  /** What the help says of each page of the game's own. */
  readonly showsPage: string;
  readonly unknownCommand: string;
  readonly unfinished: string;
  readonly partings: Sentences<Parting>;

  progress(movesPlayed: number, moveCount: number): string;
}

export const REPLAY_MESSAGES: Localised<ReplayMessages> = { fr: french, en: english };
