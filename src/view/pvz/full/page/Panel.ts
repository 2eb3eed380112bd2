import type { PvzControls } from '../screen/PvzControls.js';
import type { Frame } from '../screen/Frame.js';

/** A panel on the screen. `refresh` is called at each frame, if there is anything to keep up to date. */
export type OpenPanel = Readonly<{ root: HTMLElement; refresh?: (frame: Frame) => void }>;

/** The interface elements of one screen. They are real buttons above the canvas, so the keyboard reaches them. */
export interface Panel {
  open(frame: Frame, controls: PvzControls): OpenPanel;
}
