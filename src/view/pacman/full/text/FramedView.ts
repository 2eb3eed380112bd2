import type { ServiceIdentifier } from 'inversify';
import type { ArcadeView } from '../screen/ArcadeView.js';

/** A view that also keeps the time, as a terminal must: in a page, the browser does. */
export interface FramedView extends ArcadeView {
  /** The milliseconds since the last frame; `null` once the user has left. */
  nextFrame(): Promise<number | null>;
  close(): void;
}

export const FRAMED_VIEW: ServiceIdentifier<FramedView> = Symbol.for('FramedView');
