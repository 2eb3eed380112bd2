import type { ServiceIdentifier } from 'inversify';
import type { PacManEvent } from '../../../../model/pacman/full/PacManEvent.js';
import type { Observer } from '../../../../patterns/observer/Observer.js';
import type { ArcadeControls } from './ArcadeControls.js';
import type { Frame } from './Frame.js';

/** All that `ArcadeController` knows of a page or a terminal: it draws, hears of events, and reports keys. */
export interface ArcadeView extends Observer<PacManEvent> {
  listen(controls: ArcadeControls): void;
  draw(frame: Frame): void;
}

export const ARCADE_VIEW: ServiceIdentifier<ArcadeView> = Symbol.for('ArcadeView');
