import type { ServiceIdentifier } from 'inversify';
import type { PacManView } from '../screen/PacManView.js';

/** A view that also keeps the time, as a terminal must: in a page, the browser does. */
export interface FramedView extends PacManView {
  /** The milliseconds since the last frame; `null` once the user has left. */
  nextFrame(): Promise<number | null>;
  close(): void;
}

export const FRAMED_VIEW: ServiceIdentifier<FramedView> = Symbol.for('FramedView');
