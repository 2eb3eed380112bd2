import type { Parting } from '../../../model/core/Replay.js';
import type { Localised } from '../Language.js';
import type { Sentences } from '../text/tell.js';
import { english } from './ReplayMessages.en.js';
import { french } from './ReplayMessages.fr.js';

export interface ReplayMessages {
  readonly commands: string;
  readonly unknownCommand: string;
  readonly unfinished: string;
  readonly partings: Sentences<Parting>;

  progress(movesPlayed: number, moveCount: number): string;
}

export const REPLAY_MESSAGES: Localised<ReplayMessages> = { fr: french, en: english };
