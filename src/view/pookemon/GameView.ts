import type { ServiceIdentifier } from 'inversify';
import type { PhaseName } from '../../model/pookemon/phases/PhaseName.js';
import type { Refusal } from '../../model/pookemon/phases/Refusal.js';
import type { Viewpoint } from '../../model/pookemon/table/Viewpoint.js';

/** All that the controllers ask of the view. They choose when to show a thing, and the view chooses how. */
export interface GameView {
  showBoard(viewpoint: Viewpoint): void;
  /** What can be typed now. */
  showInstructions(phase: PhaseName): void;
  showRefusal(refusal: Refusal): void;
  /** The line that was typed means nothing. */
  showMisreading(): void;
  showEnding(viewpoint: Viewpoint): void;
  showGoodbye(): void;
}

/** An interface no longer exists when the program runs, so Inversify knows it by this token. */
export const GAME_VIEW: ServiceIdentifier<GameView> = Symbol('GameView');
