import type { ServiceIdentifier } from 'inversify';
import type { BoardEvent } from '../../../model/pacman/BoardEvent.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Controls } from './Controls.js';
import type { Frame } from './Frame.js';

/**
 * @pattern MVC View
 * All that the visual controller knows of a page or a terminal: it draws, hears of events, and reports keys.
 */
export interface PacManView extends Observer<BoardEvent> {
  listen(controls: Controls): void;
  draw(frame: Frame): void;
}

export const PAC_MAN_VIEW: ServiceIdentifier<PacManView> = Symbol.for('PacManView');
