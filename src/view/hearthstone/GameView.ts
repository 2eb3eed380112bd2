import type { ServiceIdentifier } from 'inversify';
import type { Seat } from '../../model/core/Seat.js';
import type { HeroName } from '../../model/hearthstone/names.js';
import type { Viewpoint } from '../../model/hearthstone/players/Viewpoint.js';
import type { Refusal } from '../../model/hearthstone/Refusal.js';

/** All that the controllers ask of the view. They choose when to show a thing, and the view chooses how. */
export interface GameView {
  showHeroes(seat: Seat, heroes: readonly HeroName[]): void;

  /** Hides the last player's hand, and calls the next one to the keyboard. */
  showHandOver(seat: Seat): void;
  showBoard(viewpoint: Viewpoint): void;
  showRefusal(refusal: Refusal): void;

  /** The line that was typed means nothing. */
  showMisreading(): void;

  /** The number that was typed is in no list of the screen. */
  showWrongNumber(last: number): void;
  showGoodbye(): void;
}

export const GAME_VIEW: ServiceIdentifier<GameView> = Symbol('GameView');
