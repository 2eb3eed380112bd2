import type { ServiceIdentifier } from 'inversify';
import type { PvzEvent } from '../../../../model/pvz/full/PvzEvent.js';
import type { PvzRefusal } from '../../../../model/pvz/full/PvzRefusal.js';
import type { Observer } from '../../../../patterns/observer/Observer.js';
import type { SaveReport } from '../../../core/play/SaveReport.js';
import type { PvzControls } from './PvzControls.js';
import type { Frame } from './Frame.js';

/** The page, as the controller knows it: with no word of the DOM. */
export interface PvzView extends Observer<PvzEvent> {
  listen(controls: PvzControls): void;

  /** Forgets the match that was on the screen. */
  reset(): void;
  draw(frame: Frame): void;
  showRefusal(refusal: PvzRefusal): void;
  showSaveReport(report: SaveReport): void;
  showProblem(problem: string): void;
}

export const PVZ_VIEW: ServiceIdentifier<PvzView> = Symbol.for('PvzView');
