import type { Failure, MatchSource, SavedGame } from '../../../../controller/core/realtime/MatchSource.js';
import { StoredMatch } from '../../../../controller/core/realtime/StoredMatch.js';
import type { TimedMatch } from '../../../../controller/core/realtime/TimedMatch.js';
import { timelineOf } from '../../../../controller/core/realtime/timelineOf.js';
import type { GameStrategy } from '../../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../../model/core/GameTypes.js';
import type { RealTimeGameFactory } from '../../../../model/core/realtime/RealTimeGameFactory.js';
import type { SaveNotice } from '../../../../view/core/realtime/page/SaveNotice.js';
import type { SaveReport } from '../../../../view/core/play/SaveReport.js';
import { drawSeed } from '../../drawSeed.js';
import { type Boot, newMatchNumber, UNPLAYED } from '../pageProtocol.js';
import { PageMatch } from './PageMatch.js';
import type { SaveClient } from './SaveClient.js';
import type { Bookmark, TabMemory } from './TabMemory.js';

/** The matches of a page: the command's or the one that the tab remembers, then new and loaded ones. */
export class PageMatches<G extends GameTypes> implements MatchSource<G> {
  public constructor(
    private readonly boot: Boot<G>,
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
    const { match, start } = this.boot;
    if (start.origin === 'replayed') return new StoredMatch(start, timelineOf(start, this.games, null), null);
    return this.open(this.memory.recall() ?? { match, start, revision: UNPLAYED });
  }

  public another(settings: Partial<G['settings']> = {}): TimedMatch<G> {
    const { start, usual } = this.boot;
    if (start.origin === 'replayed') return this.first();
    const setup = { ...usual, seed: drawSeed(), settings: { ...usual.settings, ...settings } };
    const match = this.open({ match: newMatchNumber(), start: { origin: 'new', setup }, revision: UNPLAYED });
    match.remember(); // After a reload it waits for the player, as a resumed game does.
    return match;
  }

  public async keepCopy({ setup: { seed, rules, settings }, timeline }: TimedMatch<G>): Promise<SaveReport> {
    const save = { match: newMatchNumber(), seed, rules, settings, copy: true };
    const progress = { revision: UNPLAYED, ticks: timeline.game.ticks, finished: false };
    const report = await this.server().save({ ...save, ...progress, ...timeline.record() });
    if (report === null) throw new Error('A copy is always written');
    return report;
  }

  public async savedGames(): Promise<SavedGame<G>[] | Failure> {
    const listings = await this.server().list();
    if ('problem' in listings) return listings;
    return listings.map(({ match, ...listed }) => ({ ...listed, open: () => this.load(match) }));
  }

  private async load(match: number): Promise<TimedMatch<G> | Failure> {
    const ticket = await this.server().load(match);
    return 'problem' in ticket ? ticket : this.open({ ...ticket, revision: UNPLAYED });
  }

  private open(bookmark: Bookmark<G>): PageMatch<G> {
    const timeline = timelineOf(bookmark.start, this.games, this.strategy);
    const match = new PageMatch(bookmark, timeline, this.client, this.memory, this.notice);
    this.memory.keep(bookmark);
    // The server gets a position to play on from. It writes only the play that a reload has kept from it.
    match.save();
    return match;
  }

  private server(): SaveClient<G> {
    if (this.client === null) throw new Error('This page cannot save');
    return this.client;
  }
}
