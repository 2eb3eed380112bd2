import { inject, injectable } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { EventLog } from '../../../view/core/realtime/EventLog.js';
import { RealTimeController } from './RealTimeController.js';
import type { Session } from './Session.js';
import type { TerminalController } from './TerminalController.js';

const FRAME_MILLISECONDS = 100;

/** Runs a match that plays itself under its event log: in real time in a terminal, and flat out in a pipe. */
@injectable()
export class EventLogController<G extends GameTypes> implements TerminalController<G> {
  public constructor(@inject(EventLog) private readonly log: EventLog<G>) {}

  public async run(session: Session<G>): Promise<void> {
    const { timeline } = session;
    const controller = new RealTimeController(session);
    this.log.open(timeline.game);
    while (!timeline.isOver() && (await this.log.wait(FRAME_MILLISECONDS))) {
      // In a pipe no time passes, so there is no reason to save on the way.
      if (this.log.isLive) controller.advance(FRAME_MILLISECONDS);
      else for (let tick = 0; tick < timeline.game.ticksPerSecond; tick++) controller.step();
    }
    controller.save();
  }
}
