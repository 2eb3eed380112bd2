import { inject, injectable } from 'inversify';
import type { PacmanTypes } from '../../model/pacman/PacmanTypes.js';
import { DISPLAY, type Display } from '../../view/core/realtime/Display.js';
import { PAC_MAN_VIEW, type PacManView } from '../../view/pacman/PacManView.js';
import { SESSION_SOURCE, type SessionSource } from '../core/realtime/SessionSource.js';
import { VisualController } from './VisualController.js';

/** Runs the visual controller at the rhythm of a page, game after game. */
@injectable()
export class PageController {
  public constructor(
    @inject(SESSION_SOURCE) private readonly sessions: SessionSource<PacmanTypes>,
    @inject(PAC_MAN_VIEW) private readonly view: PacManView,
    @inject(DISPLAY) private readonly display: Display,
  ) {}

  public start(): void {
    const { sessions } = this;
    const first = sessions.first();
    const next = first.origin === 'replayed' ? () => sessions.first() : () => sessions.another();
    const controller = new VisualController(first, next, this.view);
    this.display.onFrame((milliseconds) => {
      controller.advance(milliseconds);
    });
    this.display.onHidden(() => {
      controller.lookAway();
    });
  }
}
