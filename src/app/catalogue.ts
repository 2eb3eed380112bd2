import type { GameLauncher } from './core/GameLauncher.js';
import { hearthstoneLauncher } from './hearthstone/hearthstoneLauncher.js';
import { pacmanLauncher } from './pacman/pacmanLauncher.js';
import { pookemonLauncher } from './pookemon/pookemonLauncher.js';
import { pvzLauncher } from './pvz/pvzLauncher.js';
import { unoLauncher } from './uno/unoLauncher.js';

/** The games, a line each. The first is the default. */
export const GAMES: readonly GameLauncher[] = [
  pookemonLauncher, // The main game.
  hearthstoneLauncher, // State, Observer, Decorator and Factory Method.
  unoLauncher, // Composite effects, and rules from a factory.
  pacmanLauncher, // Real time: State, Template Method and Observer.
  pvzLauncher, // A scene of game objects, whose kinds are data.
];
