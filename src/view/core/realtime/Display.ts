import type { ServiceIdentifier } from 'inversify';

/** The screen of a page, as a controller knows it: a source of frames, which the user may look away from. */
export interface Display {
  /** Calls back before each frame, whatever the screen's rate, with the milliseconds since the one before. */
  onFrame(draw: (milliseconds: number) => void): void;

  /** Calls back when the page is hidden or closed. */
  onHidden(leave: () => void): void;
}

export const DISPLAY: ServiceIdentifier<Display> = Symbol.for('Display');
