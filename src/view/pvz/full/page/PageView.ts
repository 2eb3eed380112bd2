import { inject, injectable } from 'inversify';
import type { PvzEvent } from '../../../../model/pvz/full/PvzEvent.js';
import type { PvzRefusal } from '../../../../model/pvz/full/PvzRefusal.js';
import { addStyle, element } from '../../../core/realtime/page/element.js';
import { PAGE_ROOT } from '../../../core/realtime/page/PageRoot.js';
import type { SaveReport } from '../../../core/play/SaveReport.js';
import { tell } from '../../../core/text/tell.js';
import { SceneCanvas } from '../canvas/garden/SceneCanvas.js';
import type { PvzControls } from '../screen/PvzControls.js';
import type { Frame } from '../screen/Frame.js';
import type { PvzView } from '../screen/PvzView.js';
import { Keyboard } from './Keyboard.js';
import { Menus } from './Menus.js';
import { Mouse } from './Mouse.js';
import { Soundtrack } from './Soundtrack.js';
import { STYLE } from './style.js';
import { named } from './widgets.js';
import { Wording } from './Wording.js';

/**
 * Draws the garden on a canvas, with the menus above it, and passes the player's gestures on.
 * Hears of explosions and deaths, which no later look at the garden could tell it.
 */
@injectable()
export class PageView implements PvzView {
  /** @composition */
  private readonly garden: SceneCanvas = new SceneCanvas();
  private readonly notices: HTMLElement = element('div', 'notices');

  private controls: PvzControls | null = null;
  private frame: Frame | null = null;

  public constructor(
    @inject(PAGE_ROOT) private readonly root: HTMLElement,
    @inject(Menus) private readonly menus: Menus,
    @inject(Keyboard) private readonly keyboard: Keyboard,
    @inject(Soundtrack) private readonly soundtrack: Soundtrack,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  public listen(controls: PvzControls): void {
    const canvas = named(this.wording.screen.garden, this.garden.surface.canvas);
    canvas.title = '';
    canvas.role = 'img';
    this.notices.role = 'alert';
    this.controls = controls;
    addStyle(STYLE);
    const stage = element('main', 'pvz', canvas, this.menus.root, this.notices);
    this.root.append(stage);
    this.listenToMouse(stage, canvas, controls);
    window.addEventListener('keydown', (event) => {
      if (this.frame) this.keyboard.press(event, this.frame, controls);
    });
  }

  public reset(): void {
    this.garden.reset();
    this.menus.reset();
    this.notices.replaceChildren();
  }

  public update(event: PvzEvent): void {
    if (this.frame) this.garden.note(event, this.frame.game);
    this.soundtrack.update(event);
  }

  public draw(frame: Frame): void {
    this.frame = frame;
    this.garden.draw(frame);
    if (this.controls) this.menus.draw(frame, this.controls);
    this.soundtrack.play();
  }

  public showRefusal(refusal: PvzRefusal): void {
    this.notify(tell(this.wording.moves.refusals, refusal, undefined));
  }

  public showSaveReport(report: SaveReport): void {
    const { screen } = this.wording;
    this.notify(report.kind === 'failed' ? screen.notSaved(report.problem) : screen.saved(report.path));
  }

  public showProblem(problem: string): void {
    this.notify(problem);
  }

  /** The style sheet fades it out. */
  private notify(text: string): void {
    this.notices.replaceChildren(element('p', '', text));
  }

  private listenToMouse(stage: HTMLElement, canvas: HTMLElement, controls: PvzControls): void {
    const mouse = new Mouse(controls);
    canvas.addEventListener('pointermove', (event) => {
      if (this.frame) mouse.hover(this.garden.pointOf(event), this.frame.game);
    });
    canvas.addEventListener('pointerdown', (event) => {
      if (this.frame?.screen === 'garden' && event.button === 0)
        mouse.click(this.garden.pointOf(event), this.frame.game, this.frame.tool === null);
    });
    stage.addEventListener('contextmenu', (event) => {
      event.preventDefault();
      controls.take(null);
    });
  }
}
