import type { GameLauncher } from './core/games/GameLauncher.js';
import { pookemonLauncher } from './pookemon/pookemonLauncher.js';

/** The games, a line each. The first is the default. */
export const GAMES: readonly GameLauncher[] = [
  pookemonLauncher, // The main game.
];
