import type { Session } from '../../../controller/core/realtime/Session.js';
import type { SavedGame, SessionSource } from '../../../controller/core/realtime/SessionSource.js';
import { timelineOf } from '../../../controller/core/realtime/timelineOf.js';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { RealTimeGameFactory } from '../../../model/core/realtime/RealTimeGameFactory.js';
import type { SaveNotice } from '../../../view/core/page/SaveNotice.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';
import { drawSeed } from '../games/drawSeed.js';
import { newMatchNumber, type Ticket } from '../realtime/pageProtocol.js';
import type { SaveClient } from './SaveClient.js';

/** The matches of a page. They are saved through the server, if there is one. */
export class PageSessions<G extends GameTypes> implements SessionSource<G> {
  public constructor(
    private readonly ticket: Ticket<G>,
    private readonly games: RealTimeGameFactory<G>,
    private readonly pilot: GameStrategy<G> | null,
    private readonly client: SaveClient<G> | null,
    private readonly notice: SaveNotice,
  ) {}

  public get canSave(): boolean {
    return this.client !== null;
  }

  public first(): Session<G> {
    return this.open(this.ticket);
  }

  public another(settings: Partial<G['settings']> = {}): Session<G> {
    const { seats, rules, settings: usual } = this.ticket.booking.setup;
    const setup = { seed: drawSeed(), seats, rules, settings: { ...usual, ...settings } };
    return this.open({ match: newMatchNumber(), booking: { origin: 'new', setup } });
  }

  public async keepCopy({ setup: { seed, rules, settings }, timeline }: Session<G>): Promise<SaveReport> {
    const save = { match: newMatchNumber(), seed, rules, settings, finished: false, copy: true };
    return (await this.client?.save({ ...save, ...timeline.record() })) ?? { kind: 'failed', problem: '' };
  }

  public async savedGames(): Promise<SavedGame<G>[]> {
    const listings = (await this.client?.list()) ?? [];
    return listings.map(({ match, savedAt, isCopy, setup, record }) => ({
      savedAt,
      isCopy,
      position: record.current,
      open: () => this.open({ match, booking: { origin: 'resumed', setup, record } }),
    }));
  }

  private open({ match, booking }: Ticket<G>): Session<G> {
    const { setup, origin } = booking;
    const { seed, rules, settings } = setup;
    const client = origin === 'replayed' ? null : this.client;
    return {
      setup,
      origin,
      timeline: timelineOf(booking, this.games, this.pilot),
      save: (record, finished) => {
        void client
          ?.save({ match, seed, rules, settings, ...record, finished, copy: false })
          .then((report) => {
            this.notice.show(report);
          });
      },
    };
  }
}
