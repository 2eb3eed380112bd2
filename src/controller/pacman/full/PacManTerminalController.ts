import { inject, injectable } from 'inversify';
import type { PacManTypes } from '../../../model/pacman/full/PacManTypes.js';
import { FRAMED_VIEW, type FramedView } from '../../../view/pacman/full/text/FramedView.js';
import type { TerminalController } from '../../core/realtime/TerminalController.js';
import type { TimedMatch } from '../../core/realtime/TimedMatch.js';
import { ArcadeController } from './ArcadeController.js';

/** Runs the full game's controller in a terminal, for one game. */
@injectable()
export class PacManTerminalController implements TerminalController<PacManTypes> {
  public constructor(@inject(FRAMED_VIEW) private readonly view: FramedView) {}

  public async run(match: TimedMatch<PacManTypes>): Promise<void> {
    const controller = new ArcadeController(match, null, this.view);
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
