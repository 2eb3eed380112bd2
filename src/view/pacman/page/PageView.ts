import { inject, injectable } from 'inversify';
import type { BoardEvent } from '../../../model/pacman/BoardEvent.js';
import type { Layout } from '../../../model/pacman/maze/Layout.js';
import { LANGUAGE, type Language } from '../../core/Language.js';
import { addStyle, element } from '../../core/page/element.js';
import { PAGE_ROOT } from '../../core/page/PageRoot.js';
import { Preferences } from '../../core/page/Preferences.js';
import { bannerOf } from '../bannerOf.js';
import { ArcadeScreen } from '../canvas/ArcadeScreen.js';
import type { Controls } from '../Controls.js';
import type { PacManView } from '../PacManView.js';
import type { Scene } from '../Scene.js';
import { SCREEN_MESSAGES, type ScreenMessages } from '../ScreenMessages.js';
import { ControlPanel } from './ControlPanel.js';
import { LearnPanel } from './LearnPanel.js';
import { Soundtrack } from './Soundtrack.js';
import { STYLE } from './style.js';

const HIGH_SCORE = 'pacman-high-score';

/**
 * @pattern MVC View
 * The graphical view: the arcade's screen on a canvas, its sounds, and the panel of learn mode.
 * @pattern Observer ConcreteObserver
 * Hears of what Pac-Man eats, which no later look at the board could tell it.
 */
@injectable()
export class PageView implements PacManView {
  private readonly stage: HTMLElement = element('div', 'stage');
  private readonly messages: ScreenMessages;
  /** @composition */
  private screen: ArcadeScreen | null = null;
  private highScore: number;

  public constructor(
    @inject(PAGE_ROOT) private readonly root: HTMLElement,
    @inject(ControlPanel) private readonly controlPanel: ControlPanel,
    @inject(LearnPanel) private readonly learnPanel: LearnPanel,
    @inject(Soundtrack) private readonly soundtrack: Soundtrack,
    @inject(Preferences) private readonly preferences: Preferences,
    @inject(LANGUAGE) language: Language,
  ) {
    this.messages = SCREEN_MESSAGES[language];
    this.highScore = preferences.get(HIGH_SCORE);
  }

  public listen(controls: Controls): void {
    addStyle(STYLE);
    this.stage.role = 'img';
    this.root.append(element('main', 'pacman', this.stage, this.learnPanel.panel, this.controlPanel.bar));
    this.controlPanel.listen(controls, this.stage);
  }

  public update(event: BoardEvent): void {
    this.soundtrack.update(event);
    if ('value' in event) this.screen?.note(event);
  }

  public draw(scene: Scene): void {
    const { layout, scoreboard } = scene.game.board;
    if (scene.player === 'human' && !scene.isLearning && scoreboard.score > this.highScore) {
      this.highScore = scoreboard.score;
      this.preferences.set(HIGH_SCORE, scoreboard.score);
    }
    this.learnPanel.draw(scene);
    this.controlPanel.draw(scene);
    this.screenFor(layout).draw(scene, this.highScore);
    this.soundtrack.accompany(scene);
    this.describe(scene);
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
  private describe(scene: Scene): void {
    const { messages, stage } = this;
    const { scoreboard, level } = scene.game.board;
    const figures = `${messages.score} ${scoreboard.score}, ${messages.level} ${level.number}, ${messages.lives} ${scoreboard.lives}`;
    stage.ariaLabel = `Pac-Man. ${figures}. ${bannerOf(scene, messages)?.text ?? ''}`;
    stage.dataset.screen = scene.screen;
  }
}
