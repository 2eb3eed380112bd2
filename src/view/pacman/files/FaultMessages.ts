import type { PositionFault } from '../../../model/pacman/faultOfPosition.js';
import type { MazeFault } from '../../../model/pacman/maze/MazeFault.js';
import type { Localised } from '../../core/Language.js';
import type { Sentences } from '../../core/text/tell.js';
import { english } from './FaultMessages.en.js';
import { french } from './FaultMessages.fr.js';

/** What can be wrong with a maze, or with a position in it. */
export interface FaultMessages {
  readonly maze: Sentences<MazeFault>;
  readonly position: Sentences<PositionFault>;
  readonly notAMaze: string;
  readonly notAPixel: string;

  atLine(line: number, cause: string): string;
}

export const FAULT_MESSAGES: Localised<FaultMessages> = { fr: french, en: english };
