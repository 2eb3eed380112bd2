import { inject, injectable } from 'inversify';
import type { PvzTypes } from '../../model/pvz/PvzTypes.js';
import { DISPLAY, type Display } from '../../view/core/realtime/Display.js';
import { PVZ_VIEW, type PvzView } from '../../view/pvz/screen/PvzView.js';
import { SESSION_SOURCE, type SessionSource } from '../core/realtime/SessionSource.js';
import { GardenController } from './GardenController.js';

/** Runs the garden's controller at the rhythm of a page. */
@injectable()
export class PageController {
  public constructor(
    @inject(SESSION_SOURCE) private readonly sessions: SessionSource<PvzTypes>,
    @inject(PVZ_VIEW) private readonly view: PvzView,
    @inject(DISPLAY) private readonly display: Display,
  ) {}

  public start(): void {
    const controller = new GardenController(this.sessions, this.view);
    this.display.onFrame((milliseconds) => {
      controller.advance(milliseconds);
    });
    this.display.onHidden(() => {
      controller.lookAway();
    });
  }
}
