import type { TimedMatch } from '../../../../controller/core/realtime/TimedMatch.js';
import type { SavedGame, MatchSource } from '../../../../controller/core/realtime/MatchSource.js';
import { timelineOf } from '../../../../controller/core/realtime/timelineOf.js';
import type { GameStrategy } from '../../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../../model/core/GameTypes.js';
import type { RealTimeGameFactory } from '../../../../model/core/realtime/RealTimeGameFactory.js';
import type { SaveNotice } from '../../../../view/core/realtime/page/SaveNotice.js';
import type { SaveReport } from '../../../../view/core/play/SaveReport.js';
import { drawSeed } from '../../drawSeed.js';
import { newMatchNumber, type Ticket } from '../pageProtocol.js';
import type { SaveClient } from './SaveClient.js';
import type { TabMemory } from './TabMemory.js';

/** The matches of a page. The tab remembers the one that it shows, and the server, if there is one, saves it. */
export class PageMatches<G extends GameTypes> implements MatchSource<G> {
  public constructor(
    private readonly ticket: Ticket<G>,
    private readonly games: RealTimeGameFactory<G>,
    private readonly strategy: GameStrategy<G> | null,
    /** `null` where nothing is saved. */
    private readonly client: SaveClient<G> | null,
    private readonly memory: TabMemory<G>,
    private readonly notice: SaveNotice,
  ) {}

  public get canSave(): boolean {
    return this.client !== null;
  }

  public first(): TimedMatch<G> {
    if (this.ticket.start.origin === 'replayed') return this.open(this.ticket);
    const recalled = this.memory.recall();
    if (recalled?.start.origin === 'resumed') return this.takeUp(recalled);
    this.memory.keep(recalled ?? this.ticket);
    return this.open(recalled ?? this.ticket);
  }

  public another(settings: Partial<G['settings']> = {}): TimedMatch<G> {
    if (this.ticket.start.origin === 'replayed') return this.first();
    const { seats, rules, settings: usual } = this.ticket.start.setup;
    const setup = { seed: drawSeed(), seats, rules, settings: { ...usual, ...settings } };
    return this.takeUp({ match: newMatchNumber(), start: { origin: 'new', setup } });
  }

  public async keepCopy({ setup: { seed, rules, settings }, timeline }: TimedMatch<G>): Promise<SaveReport> {
    if (this.client === null) throw new Error('This page cannot save');
    const save = { match: newMatchNumber(), seed, rules, settings, finished: false, copy: true };
    return this.client.save({ ...save, ...timeline.record() });
  }

  public async savedGames(): Promise<SavedGame<G>[] | null> {
    const listings = await this.client?.list();
    if (!listings) return null;
    return listings.map(({ match, savedAt, isCopy, setup, record }) => ({
      savedAt,
      isCopy,
      position: record.current,
      open: () => this.takeUp({ match, start: { origin: 'resumed', setup, record } }),
    }));
  }

  /** Saved at once, it is the match that a reload, a new tab or `resume` comes back to. */
  private takeUp(ticket: Ticket<G>): TimedMatch<G> {
    const match = this.open(ticket);
    match.save(match.timeline.record(), match.timeline.isOver());
    return match;
  }

  private open({ match, start }: Ticket<G>): TimedMatch<G> {
    const { setup, origin } = start;
    const { seed, rules, settings } = setup;
    const timeline = timelineOf(start, this.games, this.strategy);
    let hasBegun = false;

    const save: TimedMatch<G>['save'] = (record, finished) => {
      if (origin === 'replayed') return;
      this.memory.keep({ match, start: { origin: 'resumed', setup, record } });
      // No tick passes on a title or in a human's menus: such a match leaves no file.
      hasBegun ||= timeline.game.ticks > 0;
      if (!hasBegun) return;
      void this.client
        ?.save({ match, seed, rules, settings, ...record, finished, copy: false })
        .then((report) => {
          this.notice.show(report);
        });
    };
    return { setup, origin, timeline, save };
  }
}
