import { inject, injectable } from 'inversify';
import type { PacManTypes } from '../../model/pacman/PacManTypes.js';
import { TerminalView } from '../../view/pacman/text/TerminalView.js';
import type { Session } from '../core/realtime/Session.js';
import type { TerminalController } from '../core/realtime/TerminalController.js';
import { VisualController } from './VisualController.js';

/** Runs the visual controller in a terminal, for one game. */
@injectable()
export class PacManTerminalController implements TerminalController<PacManTypes> {
  public constructor(@inject(TerminalView) private readonly view: TerminalView) {}

  public async run(session: Session<PacManTypes>): Promise<void> {
    const controller = new VisualController(session, null, this.view);
    try {
      while (!controller.isDone) {
        const milliseconds = await this.view.nextFrame();
        if (milliseconds === null) break;
        controller.advance(milliseconds);
      }
    } finally {
      this.view.close();
      controller.save();
    }
  }
}
