import type { Hero } from '../heroes/Hero.js';
import type { Rules } from './Rules.js';

/** What a game is built with. None of it changes during the game. */
export type Kit = Readonly<{ rules: Rules; heroes: readonly Hero[] }>;
