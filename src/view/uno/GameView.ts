import type { ServiceIdentifier } from 'inversify';
import type { CardOffer } from '../../model/uno/players/Player.js';
import type { Refusal } from '../../model/uno/Refusal.js';
import type { Viewpoint } from '../../model/uno/Viewpoint.js';

/** All that the controllers ask of the view. They choose when to show a thing, and the view chooses how. */
export interface GameView {
  askForOpponents(most: number): void;
  askForMode(): void;
  askForCard(offer: CardOffer, viewpoint: Viewpoint): void;
  askForColour(viewpoint: Viewpoint): void;
  askToCatch(viewpoint: Viewpoint): void;
  askToChallenge(viewpoint: Viewpoint): void;
  showRefusal(refusal: Refusal): void;

  /** The line that was typed is no number from 1 to `last`. */
  showWrongNumber(last: number): void;
  showGameOver(): void;
  showGoodbye(): void;
}

export const GAME_VIEW: ServiceIdentifier<GameView> = Symbol('GameView');
