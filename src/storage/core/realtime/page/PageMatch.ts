import type { TimedMatch } from '../../../../controller/core/realtime/TimedMatch.js';
import type { GameTypes } from '../../../../model/core/GameTypes.js';
import type { Timeline } from '../../../../model/core/realtime/Timeline.js';
import type { Setup } from '../../../../model/core/Setup.js';
import type { SaveNotice } from '../../../../view/core/realtime/page/SaveNotice.js';
import { UNPLAYED } from '../pageProtocol.js';
import type { SaveClient } from './SaveClient.js';
import type { Bookmark, TabMemory } from './TabMemory.js';

/** A match in a page. The tab remembers it, and sends it until the server says that it is saved. */
export class PageMatch<G extends GameTypes> implements TimedMatch<G> {
  public readonly setup: Setup<G>;
  public readonly origin: TimedMatch<G>['origin'];
  private readonly number: number;
  private revision: number;

  /** `null` until the server has first answered. */
  private savedRevision: number | null = null;
  private isRemembered = true;
  private isAnnounced = false;

  public constructor(
    { match, start, revision }: Bookmark<G>,
    public readonly timeline: Timeline<G>,
    /** `null` where nothing is saved. */
    private readonly client: SaveClient<G> | null,
    private readonly memory: TabMemory<G>,
    private readonly notice: SaveNotice,
  ) {
    this.setup = start.setup;
    this.origin = start.origin;
    this.number = match;
    this.revision = revision;
  }

  public noteChange(): void {
    this.isRemembered = false;
    // No tick passes on a title or in a human's menus: such a match leaves no file.
    if (this.revision === UNPLAYED && this.timeline.game.ticks === 0) return;
    this.revision++;
    if (!this.isAnnounced) void this.announce();
  }

  public save(): void {
    if (!this.isRemembered) this.remember();
    if (this.revision !== this.savedRevision) void this.send();
  }

  public remember(): void {
    const start = { origin: 'resumed', setup: this.setup, record: this.timeline.record() } as const;
    this.memory.keep({ match: this.number, start, revision: this.revision });
    this.isRemembered = true;
  }

  /** The command cannot call a page, so the page leaves it a request to answer: at Ctrl-C, for one. */
  private async announce(): Promise<void> {
    this.isAnnounced = true;
    if (await this.client?.announce(this.number, this.revision)) this.save();
  }

  private async send(): Promise<void> {
    if (this.client === null) return;
    const { revision, timeline } = this;
    const { seed, rules, settings } = this.setup;
    const progress = { revision, ticks: timeline.game.ticks, finished: timeline.game.result() !== null };
    const save = { match: this.number, seed, rules, settings, copy: false };
    this.isAnnounced = false;
    const report = await this.client.save({ ...save, ...progress, ...timeline.record() });
    if (report?.kind !== 'failed') this.savedRevision = revision;
    if (report !== null && revision !== UNPLAYED) this.notice.show(report);
  }
}
