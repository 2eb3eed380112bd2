import type { Shot } from './Shot.js';

/** How a shot travels, and what it stops at. */
export interface Flight {
  readonly isLobbed: boolean;

  advance(shot: Shot): void;
}
