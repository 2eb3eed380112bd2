import type { Localised } from '../Language.js';
import type { Actor } from './Actor.js';
import { english } from './PlayMessages.en.js';
import { french } from './PlayMessages.fr.js';

/** What is said around a match of any turn-based game. */
export interface PlayMessages {
  readonly you: string;
  readonly computer: string;
  readonly draw: string;
  readonly howToResume: string;
  readonly howToReplay: string;

  /** For the manual of a game that says nothing of its strategies and measures. */
  readonly aboutAnyGame: Readonly<Record<'random' | 'expert' | 'turns', string>>;

  player(number: number): string;
  computerAt(number: number): string;
  newGame(seed: number): string;
  resumedGame(seed: number): string;

  /** `hasYou` says whether one of the seats is addressed as "you". */
  victory(winner: Actor, hasYou: boolean): string;
  saveMoved(path: string): string;
  saveFailed(problem: string): string;
}

export const PLAY_MESSAGES: Localised<PlayMessages> = { fr: french, en: english };
