import type { MazeFault } from '../../../model/pacman/maze/MazeFault.js';
import type { Localised } from '../../core/Language.js';
import type { Sentences } from '../../core/text/tell.js';
import { english } from './MazeMessages.en.js';
import { french } from './MazeMessages.fr.js';

/** What can be wrong with a maze. */
export interface MazeMessages {
  readonly faults: Sentences<MazeFault>;
  readonly notAMaze: string;

  atLine(line: number, cause: string): string;
}

export const MAZE_MESSAGES: Localised<MazeMessages> = { fr: french, en: english };
