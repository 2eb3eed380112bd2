import type { ReadonlyGame } from '../../model/pvz/ReadonlyGame.js';
import type { Refusal } from '../../model/pvz/Refusal.js';
import type { Controls } from './Controls.js';

/** What is not in the rules, but shows on the screen. */
export type Status = Readonly<{ inHand: string | null; isPaused: boolean; isFast: boolean }>;

/**
 * @pattern MVC View
 * All that the controller knows of a window.
 */
export interface GardenView {
  initialize(controls: Controls): void;
  draw(game: ReadonlyGame, status: Status): void;

  /** Both stay until the next: an empty message clears them. */
  showRefusal(refusal: Refusal): void;
  showMessage(text: string): void;
  clearLog(): void;

  /** As a new file, so that none is ever overwritten. */
  offerFile(name: string, text: string): void;
}

export const GARDEN_VIEW: symbol = Symbol.for('GardenView');
export const GARDEN_OBSERVER: symbol = Symbol.for('GardenObserver');
