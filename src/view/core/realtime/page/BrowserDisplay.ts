import { injectable } from 'inversify';
import type { Display } from '../Display.js';

/** The frames of the browser's window. */
@injectable()
export class BrowserDisplay implements Display {
  public onFrame(draw: (milliseconds: number) => void): void {
    let previous: number | null = null;
    const frame = (now: number): void => {
      draw(now - (previous ?? now));
      previous = now;
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  public onHidden(leave: () => void): void {
    window.addEventListener('pagehide', leave);
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) leave();
    });
  }
}
