import { inject, injectable } from 'inversify';
import { Direction } from '../../../model/pacman/maze/Direction.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import { element } from '../../core/page/element.js';
import { Synthesiser } from '../../core/page/Synthesiser.js';
import { type Controls, LEARNING_BUTTONS, STEERING_KEYS } from '../Controls.js';
import type { Scene } from '../Scene.js';
import { SCREEN_MESSAGES, type ScreenMessages } from '../ScreenMessages.js';

type Tool = keyof ScreenMessages['buttons'];

const SHORTCUTS: ReadonlyMap<string, Tool> = new Map([
  ['p', 'pause'],
  ['m', 'mute'],
  ['l', 'learn'],
  ['b', 'rewind'],
  ['n', 'frame'],
  ['t', 'slow'],
]);

/** In the page's pixels. */
const SWIPE = 24;

/** All the ways in which a page is played: keys, swipes, and a row of buttons that also names the keys. */
@injectable()
export class ControlPanel {
  public readonly bar: HTMLElement = element('nav');
  private readonly caption: HTMLElement = element('span');
  private readonly buttons = new Map<Tool, HTMLButtonElement>();
  private readonly messages: ScreenMessages;

  public constructor(
    @inject(Synthesiser) private readonly synthesiser: Synthesiser,
    @inject(LANGUAGE) language: Language,
  ) {
    this.messages = SCREEN_MESSAGES[language];
  }

  public listen(controls: Controls, stage: HTMLElement): void {
    for (const [key, tool] of SHORTCUTS) {
      const button = element(
        'button',
        '',
        element('kbd', '', key.toUpperCase()),
        this.messages.buttons[tool],
      );
      button.onclick = () => {
        this.use(tool, controls);
      };
      // A click leaves the keyboard to the game.
      button.onmousedown = (event) => {
        event.preventDefault();
      };
      this.buttons.set(tool, button);
    }
    this.bar.append(this.caption, ...this.buttons.values());
    this.listenToKeys(controls);
    this.listenToSwipes(controls, stage);
  }

  public draw({ isPaused, isLearning, isSlow, player }: Scene): void {
    const caption = player === 'human' ? this.messages.steering : this.messages.players[player];
    if (this.caption.textContent !== caption) this.caption.textContent = caption;
    const isOn: Partial<Record<Tool, boolean>> = {
      pause: isPaused,
      learn: isLearning,
      slow: isSlow,
      mute: this.synthesiser.isMuted,
    };
    for (const [tool, button] of this.buttons) {
      button.hidden = !isLearning && LEARNING_BUTTONS.some((other) => other === tool);
      button.ariaPressed = isOn[tool]?.toString() ?? null;
    }
  }

  private use(tool: Tool, controls: Controls): void {
    if (tool === 'mute') this.synthesiser.toggleMute();
    else controls.push(tool);
  }

  private listenToKeys(controls: Controls): void {
    const nameOf = ({ key }: KeyboardEvent): string => key.toLowerCase().replace('arrow', '');
    window.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = nameOf(event);
      const [direction, tool] = [STEERING_KEYS.get(key), key === 'escape' ? 'pause' : SHORTCUTS.get(key)];
      const isConfirming = (key === 'enter' || key === ' ') && !this.bar.contains(document.activeElement);
      if (direction === undefined && tool === undefined && !isConfirming) return;
      event.preventDefault();
      if (event.repeat && tool !== 'frame' && tool !== 'rewind') return;
      if (direction !== undefined) controls.press(direction);
      else if (tool !== undefined) this.use(tool, controls);
      else controls.push('confirm');
    });
    window.addEventListener('keyup', (event) => {
      const direction = STEERING_KEYS.get(nameOf(event));
      if (direction !== undefined) controls.release(direction);
    });
    // A window that has lost the keyboard never hears that a key was let go.
    window.addEventListener('blur', () => {
      for (const direction of STEERING_KEYS.values()) controls.release(direction);
    });
  }

  /** A swipe steers, and a tap is the Enter key. */
  private listenToSwipes(controls: Controls, stage: HTMLElement): void {
    stage.onpointerdown = (down) => {
      stage.onpointerup = (up) => {
        const [dx, dy] = [up.clientX - down.clientX, up.clientY - down.clientY];
        const [across, upright] = [
          dx < 0 ? Direction.Left : Direction.Right,
          dy < 0 ? Direction.Up : Direction.Down,
        ];
        if (Math.hypot(dx, dy) < SWIPE) controls.push('confirm');
        else controls.tap(Math.abs(dx) > Math.abs(dy) ? across : upright);
      };
    };
  }
}
