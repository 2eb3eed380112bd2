import type { Localised } from '../../core/Language.js';
import { english } from './ScreenMessages.en.js';
import { french } from './ScreenMessages.fr.js';

// prettier-ignore
type Label =
  | 'chooseTerrain' | 'choosePlants' | 'roster' | 'begin' | 'back' | 'sleepsHere'
  | 'garden' | 'sun' | 'coins' | 'shovel' | 'pause' | 'sound' | 'getReady' | 'hugeWave' | 'lastWave'
  | 'resume' | 'save' | 'load' | 'mainMenu' | 'playAgain' | 'replayOver' | 'victory' | 'defeat'
  | 'noSaves' | 'copy' | 'automatic';

/** The words of the page. */
export interface ScreenMessages extends Readonly<Record<Label, string>> {
  readonly keys: readonly (readonly [key: string, effect: string])[];
  figures(cost: number, rechargeSeconds: number, health: number): string;
  wave(wave: number, waves: number): string;
  speed(speed: number): string;
  saved(path: string): string;
  notSaved(problem: string): string;
  date(iso: string): string;
}

export const SCREEN_MESSAGES: Localised<ScreenMessages> = { fr: french, en: english };
