import { inject, injectable } from 'inversify';
import { isBrowserShortcut, keyOf } from '../../../core/realtime/page/keys.js';
import { Synthesiser } from '../../../core/realtime/page/Synthesiser.js';
import { SPEEDS, type PvzControls } from '../screen/PvzControls.js';
import type { Frame } from '../screen/Frame.js';

type Step = readonly [rows: number, columns: number];

const ARROWS: Readonly<Record<string, Step>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

/** The packets of the plant menu stand in rows of so many. */
export const MENU_COLUMNS = 8;

/** Turns keys into the same requests as the mouse makes. */
@injectable()
export class Keyboard {
  public constructor(@inject(Synthesiser) private readonly synthesiser: Synthesiser) {}

  public press(event: KeyboardEvent, frame: Frame, controls: PvzControls): void {
    if (isBrowserShortcut(event)) return;
    const key = keyOf(event);
    if (this.isUnmeant(key, event.repeat, frame)) {
      // Or the browser would press the button that has the focus.
      if (key === 'enter' || key === ' ') event.preventDefault();
      return;
    }
    if (key === 'm') this.synthesiser.toggleMute();
    const isTaken =
      frame.screen === 'garden'
        ? this.inGarden(key, event.code, frame, controls)
        : this.inMenu(key, frame, controls);
    if (isTaken) event.preventDefault();
  }

  /** A held key acts once, unless it moves or collects. Space may still be after a sun when the game has ended. */
  private isUnmeant(key: string, isRepeat: boolean, { screen, result }: Frame): boolean {
    if (key === ' ' && screen === 'garden') return false;
    return (key === ' ' && result !== null) || (isRepeat && ARROWS[key] === undefined);
  }

  private inGarden(key: string, code: string, { game, tool, speed }: Frame, controls: PvzControls): boolean {
    // The place of a digit, not its character: a French keyboard needs Shift for those.
    // It is tried last, because that keyboard's "-" stands at the place of the 6.
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    const arrow = ARROWS[key];
    const pickup = game.pickups[0];
    const focused = document.querySelector<HTMLElement>('button:focus');
    if (focused && (key === 'enter' || key === ' ')) return false;
    if (arrow) focused?.blur();

    if (arrow) controls.moveCursor(...arrow);
    else if (key === 's') controls.take('shovel');
    else if (key === 'enter') controls.useTool();
    else if (key === ' ' && pickup) controls.attempt({ kind: 'collect', id: pickup.id });
    else if (key === 'escape' && tool !== null) controls.take(null);
    else if (key === 'escape' || key === 'p') controls.togglePause();
    else if (key === '+' || key === '=') controls.setSpeed(SPEEDS.find((other) => other > speed) ?? speed);
    else if (key === '-') controls.setSpeed(SPEEDS.findLast((other) => other < speed) ?? speed);
    else if (digit !== undefined) controls.take(game.packets[(Number(digit) + 9) % 10]?.plant ?? null);
    else return key === ' ';
    return true;
  }

  private inMenu(key: string, { screen }: Frame, controls: PvzControls): boolean {
    const arrow = ARROWS[key];
    if (arrow) this.moveFocus(arrow);
    else if (screen === 'pause' && (key === 'escape' || key === 'p')) controls.togglePause();
    else if (screen === 'saves' && key === 'escape') controls.hideSaves();
    else if (screen === 'plants' && key === 'escape') controls.attempt({ kind: 'go-back' });
    else return false;
    return true;
  }

  /** Under the grid of packets, Down leads to the last button, which begins the game. */
  private moveFocus([rows, columns]: Step): void {
    const buttons = Array.from(document.querySelectorAll<HTMLElement>('.menus button:not(.tag)'));
    const packets = document.querySelectorAll('.menus .seeds button').length;
    const index = buttons.findIndex((other) => other === document.activeElement);
    const wanted = index + columns + rows * (packets > 0 ? MENU_COLUMNS : 1);
    const last = buttons.length - 1;
    const isBelowGrid = packets > 0 && rows > 0 && wanted >= packets;
    buttons[isBelowGrid ? last : Math.min(last, Math.max(0, wanted))]?.focus();
  }
}
