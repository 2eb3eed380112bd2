import { inject, injectable } from 'inversify';
import { DIRECTIONS } from '../../../../model/pacman/maze/Direction.js';
import { isBrowserShortcut, keyOf } from '../../../core/realtime/page/keys.js';
import { Synthesiser } from '../../../core/realtime/page/Synthesiser.js';
import { STEERING_KEYS, type ArcadeControls } from '../screen/ArcadeControls.js';
import type { ScreenMessages } from '../screen/ScreenMessages.js';

/** What has a key, and a button that names that key. */
export type Shortcut = keyof ScreenMessages['buttons'];

export const SHORTCUTS: ReadonlyMap<string, Shortcut> = new Map([
  ['p', 'pause'],
  ['m', 'sound'],
  ['l', 'learn'],
  ['b', 'rewind'],
  ['n', 'frame'],
  ['t', 'slow'],
]);

/** Turns keys into requests. A direction is held for as long as its key is. */
@injectable()
export class Keyboard {
  public constructor(@inject(Synthesiser) private readonly synthesiser: Synthesiser) {}

  public listen(controls: ArcadeControls): void {
    window.addEventListener('keydown', (event) => {
      if (this.press(event, controls)) event.preventDefault();
    });
    window.addEventListener('keyup', (event) => {
      const direction = STEERING_KEYS.get(keyOf(event));
      if (direction !== undefined) controls.release(direction);
    });
    // A window that has lost the keyboard never hears that a key was let go.
    window.addEventListener('blur', () => {
      for (const direction of DIRECTIONS) controls.release(direction);
    });
  }

  public use(shortcut: Shortcut, controls: ArcadeControls): void {
    if (shortcut === 'sound') this.synthesiser.toggleMute();
    else controls.push(shortcut);
  }

  /** False for a key that is left to the browser. Of the keys that are held down, only two repeat their effect. */
  private press(event: KeyboardEvent, controls: ArcadeControls): boolean {
    if (isBrowserShortcut(event)) return false;
    const key = keyOf(event);
    const direction = STEERING_KEYS.get(key);
    const shortcut = key === 'escape' ? 'pause' : SHORTCUTS.get(key);
    const isConfirming = (key === 'enter' || key === ' ') && !document.querySelector('button:focus');
    if (direction === undefined && shortcut === undefined && !isConfirming) return false;

    if (event.repeat && shortcut !== 'frame' && shortcut !== 'rewind') return true;
    if (direction !== undefined) controls.press(direction);
    else if (shortcut !== undefined) this.use(shortcut, controls);
    else controls.push('confirm');
    return true;
  }
}
