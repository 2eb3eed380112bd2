import type { Localised } from '../Language.js';
import { english } from './RealTimeMessages.en.js';
import { french } from './RealTimeMessages.fr.js';

/** What is said around a match of any real-time game. */
export interface RealTimeMessages {
  readonly options: Readonly<Record<'view' | 'port' | 'no-open', string>>;
  readonly leaveRunning: string;
  readonly howToStop: string;
  readonly humanNeedsScreen: string;
  readonly fileNeedsTerminal: string;
  readonly noSequence: string;
  readonly serverGone: string;

  servedAt(address: string): string;
  portUnavailable(port: number): string;
  turnBasedHasNoPage(option: string, game: string): string;
  notWithTerminal(option: string): string;
}

export const REAL_TIME_MESSAGES: Localised<RealTimeMessages> = { fr: french, en: english };
