import { inject, injectable } from 'inversify';
import type { PacManEvent } from '../../../../model/pacman/full/PacManEvent.js';
import type { Layout } from '../../../../model/pacman/full/maze/Layout.js';
import { addStyle, element } from '../../../core/realtime/page/element.js';
import { PAGE_ROOT } from '../../../core/realtime/page/PageRoot.js';
import { Preferences } from '../../../core/realtime/page/Preferences.js';
import { ArcadeScreen } from '../canvas/ArcadeScreen.js';
import { bannerOf } from '../screen/bannerOf.js';
import type { ArcadeControls } from '../screen/ArcadeControls.js';
import type { Frame } from '../screen/Frame.js';
import type { ArcadeView } from '../screen/ArcadeView.js';
import { SCREEN_MESSAGES, type ScreenMessages } from '../screen/ScreenMessages.js';
import { ButtonBar } from './ButtonBar.js';
import { Keyboard } from './Keyboard.js';
import { LearnPanel } from './LearnPanel.js';
import { listenToSwipes } from './listenToSwipes.js';
import { Soundtrack } from './Soundtrack.js';
import { STYLE } from './style.js';

const HIGH_SCORE = 'pacman-high-score';

/**
 * The graphical view: the arcade's screen on a canvas, its sounds, and the panel of learn mode.
 * Hears of what Pac-Man eats, which no later look at the board could tell it.
 */
@injectable()
export class PageView implements ArcadeView {
  private readonly stage: HTMLElement = element('div', 'stage');
  /** @composition */
  private screen: ArcadeScreen | null = null;
  private highScore: number;

  public constructor(
    @inject(PAGE_ROOT) private readonly root: HTMLElement,
    @inject(Keyboard) private readonly keyboard: Keyboard,
    @inject(ButtonBar) private readonly buttonBar: ButtonBar,
    @inject(LearnPanel) private readonly learnPanel: LearnPanel,
    @inject(Soundtrack) private readonly soundtrack: Soundtrack,
    @inject(Preferences) private readonly preferences: Preferences,
    @inject(SCREEN_MESSAGES) private readonly messages: ScreenMessages,
  ) {
    this.highScore = preferences.get(HIGH_SCORE);
  }

  public listen(controls: ArcadeControls): void {
    addStyle(STYLE);
    this.stage.role = 'img';
    this.root.append(element('main', 'pacman', this.stage, this.learnPanel.root, this.buttonBar.root));
    this.keyboard.listen(controls);
    this.buttonBar.listen(controls);
    listenToSwipes(this.stage, controls);
  }

  public update(event: PacManEvent): void {
    this.soundtrack.update(event);
    if ('value' in event) this.screen?.note(event);
  }

  public draw(frame: Frame): void {
    const { layout, scoreboard } = frame.game.board;
    if (frame.isPlainPlay && scoreboard.score > this.highScore) {
      // Another tab may have done better meanwhile.
      this.highScore = Math.max(scoreboard.score, this.preferences.get(HIGH_SCORE));
      this.preferences.set(HIGH_SCORE, this.highScore);
    }
    this.learnPanel.draw(frame);
    this.buttonBar.draw(frame);
    this.screenFor(layout).draw(frame, this.highScore);
    this.soundtrack.accompany(frame);
    this.describe(frame);
  }

  private screenFor(layout: Layout): ArcadeScreen {
    if (this.screen?.layout === layout) return this.screen;
    this.screen = new ArcadeScreen(layout, this.messages);
    const { canvas, width, height } = this.screen.surface;
    canvas.style.setProperty('--ratio', String(width / height));
    this.stage.replaceChildren(canvas);
    return this.screen;
  }

  /** A canvas is only a picture, so what it says is also given as text. */
  private describe(frame: Frame): void {
    const { messages, stage } = this;
    const { scoreboard, level } = frame.game.board;
    const figures = `${messages.score} ${scoreboard.score}, ${messages.level} ${level.number}, ${messages.lives} ${scoreboard.spareLives}`;
    stage.ariaLabel = `Pac-Man. ${figures}. ${bannerOf(frame, messages)?.text ?? ''}`;
    stage.dataset.screen = frame.screen;
  }
}
