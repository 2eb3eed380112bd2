import type { Localised } from '../Language.js';
import { english } from './SimulationMessages.en.js';
import { french } from './SimulationMessages.fr.js';
import type { SimulationReport } from './SimulationReport.js';

export interface SimulationMessages {
  readonly summary: string;
  readonly options: Readonly<Record<'games' | 'json', string>>;
  readonly draws: string;
  readonly firstPlayerWins: string;
  readonly means: string;

  title(game: string, report: SimulationReport): string;
  winsOf(number: number, player: string): string;
  speed(gamesPerSecond: number): string;
}

export const SIMULATION_MESSAGES: Localised<SimulationMessages> = { fr: french, en: english };
