import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Timeline } from '../../../model/core/realtime/Timeline.js';
import type { Setup } from '../../../model/core/Setup.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';
import type { MatchStart } from '../play/MatchStart.js';
import type { SaveStore } from '../play/SaveStore.js';
import type { TimedMatch } from './TimedMatch.js';

/** A match in the terminal, which writes to its store itself. */
export class StoredMatch<G extends GameTypes> implements TimedMatch<G> {
  public readonly setup: Setup<G>;
  public readonly origin: TimedMatch<G>['origin'];
  private report: SaveReport | null = null;
  private hasUnsavedPlay = false;

  public constructor(
    start: MatchStart<G>,
    public readonly timeline: Timeline<G>,
    /** `null` for a replay. */
    private readonly store: Pick<SaveStore<G>, 'save'> | null,
  ) {
    this.setup = start.setup;
    this.origin = start.origin;
  }

  public get lastSave(): SaveReport | null {
    return this.report;
  }

  public noteChange(): void {
    this.hasUnsavedPlay = true;
  }

  public save(): void {
    if (!this.hasUnsavedPlay || this.store === null) return;
    this.report = this.store.save(this.timeline.record(), this.timeline.game.result() !== null);
    this.hasUnsavedPlay = this.report.kind === 'failed';
  }
}
