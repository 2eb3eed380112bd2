import type { ServiceIdentifier } from 'inversify';
import type { PowerRefusal } from '../../../model/pookemon/powers/PowerRefusal.js';
import type { GameView } from '../GameView.js';

/** What the controller asks of the view once there are powers. */
export interface PoweredView extends GameView {
  showPowerRefusal(refusal: PowerRefusal): void;
  /** What each power does. */
  showGlossary(): void;
}

export const POWERED_VIEW: ServiceIdentifier<PoweredView> = Symbol('PoweredView');
