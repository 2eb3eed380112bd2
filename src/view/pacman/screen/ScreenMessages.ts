import type { GhostPenState } from '../../../model/pacman/ghosts/GhostPenState.js';
import type { GhostState } from '../../../model/pacman/ghosts/GhostState.js';
import type { GhostType } from '../../../model/pacman/ghosts/GhostType.js';
import type { BonusType } from '../../../model/pacman/levels/BonusType.js';
import type { Localised } from '../../core/Language.js';
import type { Button } from './Controls.js';
import { english } from './ScreenMessages.en.js';
import { french } from './ScreenMessages.fr.js';

/** What the page and the terminal write around the maze. */
export interface ScreenMessages {
  readonly score: string;
  readonly highScore: string;
  readonly level: string;
  readonly lives: string;
  readonly ready: string;
  readonly playerOne: string;
  readonly paused: string;
  readonly gameOver: string;
  readonly replayOver: string;
  readonly pressEnter: string;
  readonly cast: string;
  readonly players: Readonly<Record<'autopilot' | 'save', string>>;
  readonly characters: Readonly<Record<GhostType, string>>;
  readonly bonuses: Readonly<Record<BonusType, string>>;
  readonly steering: string;
  readonly terminalKeys: readonly string[];
  readonly buttons: Readonly<Record<Exclude<Button, 'confirm'> | 'sound', string>>;

  readonly learning: Readonly<{
    title: string;
    legend: string;
    states: Readonly<Record<GhostState, string>>;
    penStates: Readonly<Record<GhostPenState, string>>;
    tactics: Readonly<Record<GhostType, string>>;
    labels: Readonly<
      Record<
        | 'frame'
        | 'dotsLeft'
        | 'timetable'
        | 'fright'
        | 'noDotTimer'
        | 'globalCounter'
        | 'mode'
        | 'target'
        | 'speed'
        | 'dotCounter',
        string
      >
    >;
  }>;

  tooSmall(columns: number, rows: number, neededColumns: number, neededRows: number): string;
}

export const SCREEN_MESSAGES: Localised<ScreenMessages> = { fr: french, en: english };
