import type { Localised } from '../Language.js';
import { english } from './SimulationMessages.en.js';
import { french } from './SimulationMessages.fr.js';

/** The words of `simulate` and `tournament`. A figure given as text is already written in the language. */
export interface SimulationMessages {
  readonly summaries: Readonly<Record<'simulate' | 'tournament', string>>;
  readonly options: Readonly<
    Record<'games' | 'gamesPerPair' | 'seed' | 'players' | 'entrants' | 'workers' | 'events' | 'json', string>
  >;
  readonly wins: string;
  readonly rate: string;
  readonly interval: string;
  readonly draws: string;
  readonly losses: string;
  readonly edgeTitle: string;
  readonly means: string;
  readonly gamesToWatch: string;
  readonly crossTable: string;
  readonly seedWord: string;
  readonly tooFewEntrants: string;
  readonly notAnEventFile: string;

  title(game: string, games: number, seed: number): string;
  range(from: string, to: string): string;
  edge(points: string, interval: string, share: string): string;
  length(measure: string): string;
  shortest(length: string): string;
  longest(length: string): string;
  firstSetback(number: number): string;
  speed(gamesPerSecond: string): string;
  timeLeft(time: string): string;
  interrupted(finished: number, planned: number): string;
  repeatedEntrant(player: string): string;
}

export const SIMULATION_MESSAGES: Localised<SimulationMessages> = { fr: french, en: english };
