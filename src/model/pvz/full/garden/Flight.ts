import type { FullShot } from './FullShot.js';

/** How a lobbed shot travels, and what it comes down on. */
export interface Flight {
  advance(shot: FullShot): void;
}
