import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { LOG_VIEW, type LogView } from '../../../view/core/realtime/LogView.js';
import { RealTimeController } from './RealTimeController.js';
import type { TerminalController } from './TerminalController.js';
import type { TimedMatch } from './TimedMatch.js';

const FRAME_MILLISECONDS = 100;

/** Runs a match that plays itself under its event log: in real time in a terminal, and flat out in a pipe. */
@injectable()
export class EventLogController<G extends GameTypes> implements TerminalController<G> {
  public constructor(@inject(LOG_VIEW) private readonly log: LogView<G>) {}

  public async run(match: TimedMatch<G>): Promise<void> {
    const { timeline } = match;
    const controller = new RealTimeController(match);
    this.log.open(timeline.game);
    while (!timeline.isOver() && (await this.log.wait(FRAME_MILLISECONDS))) {
      // In a pipe no time passes, so there is no reason to save on the way.
      if (this.log.isLive) controller.advance(FRAME_MILLISECONDS);
      else for (let tick = 0; tick < timeline.game.ticksPerSecond; tick++) controller.step();
    }
    controller.save();
  }
}
