import { inject, injectable } from 'inversify';
import { button, element, refuseFocus, setPressed, setText } from '../../../core/realtime/page/element.js';
import { Synthesiser } from '../../../core/realtime/page/Synthesiser.js';
import { type ArcadeControls, LEARNING_BUTTONS } from '../screen/ArcadeControls.js';
import type { Frame } from '../screen/Frame.js';
import { SCREEN_MESSAGES, type ScreenMessages } from '../screen/ScreenMessages.js';
import { Keyboard, type Shortcut, SHORTCUTS } from './Keyboard.js';

/** The row of buttons under the maze, which also names the keys. */
@injectable()
export class ButtonBar {
  public readonly root: HTMLElement = element('nav');
  private readonly caption: HTMLElement = element('span');
  private readonly buttons = new Map<Shortcut, HTMLButtonElement>();

  public constructor(
    @inject(Keyboard) private readonly keyboard: Keyboard,
    @inject(Synthesiser) private readonly synthesiser: Synthesiser,
    @inject(SCREEN_MESSAGES) private readonly messages: ScreenMessages,
  ) {}

  public listen(controls: ArcadeControls): void {
    for (const [key, shortcut] of SHORTCUTS) {
      const label = [element('kbd', '', key.toUpperCase()), ` ${this.messages.buttons[shortcut]}`];
      const made = button('', label, () => {
        this.keyboard.use(shortcut, controls);
      });
      this.buttons.set(shortcut, made);
    }
    this.root.append(this.caption, ...this.buttons.values());
    refuseFocus(this.root);
  }

  public draw({ isPaused, isLearning, isSlow, player }: Frame): void {
    setText(this.caption, player === 'human' ? this.messages.steering : this.messages.players[player]);
    this.caption.className = player;
    const switches: Partial<Record<Shortcut, boolean>> = {
      pause: isPaused,
      learn: isLearning,
      slow: isSlow,
      sound: !this.synthesiser.isMuted,
    };
    for (const [shortcut, shown] of this.buttons) {
      const isOn = switches[shortcut];
      if (isOn !== undefined) setPressed(shown, isOn);
      shown.hidden = !isLearning && LEARNING_BUTTONS.some((other) => other === shortcut);
    }
  }
}
