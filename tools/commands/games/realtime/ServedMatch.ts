import type { SaveContent } from '../../../../src/storage/core/fileContents.js';
import { UNPLAYED } from '../../../../src/storage/core/realtime/pageProtocol.js';
import type { FileSaveStore } from '../../../../src/storage/core/saves/FileSaveStore.js';
import { UserError } from '../../../../src/storage/core/UserError.js';
import type { SaveReport } from '../../../../src/view/core/play/SaveReport.js';

/** One tab's match, as the server has it. Each revision is written once, however often it is sent. */
export class ServedMatch {
  private latest: SaveContent | null = null;
  private lastReport: SaveReport | null = null;
  private revision: number = UNPLAYED;
  private writtenRevision: number = UNPLAYED;

  /** A new match has no store until it is played. */
  public constructor(private store: FileSaveStore | null = null) {}

  public get content(): SaveContent | null {
    return this.latest;
  }

  public get report(): SaveReport | null {
    return this.lastReport;
  }

  /** The match of a second tab, which goes on from this one. */
  public fork(): ServedMatch {
    return new ServedMatch(this.store?.fork());
  }

  /** Requests may overtake one another. */
  public isPast(revision: number): boolean {
    return revision < this.revision;
  }

  public receive(revision: number, content: SaveContent): void {
    this.revision = revision;
    this.latest = content;
  }

  /** What is not yet written. False if there is no such play. */
  public write(newStore: (save: SaveContent) => FileSaveStore): boolean {
    if (this.latest === null || this.revision === this.writtenRevision) return false;
    try {
      this.store ??= newStore(this.latest);
      this.lastReport = this.store.save(this.latest, this.latest.finished);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.lastReport = { kind: 'failed', problem: error.message };
    }
    if (this.lastReport.kind !== 'failed') this.writtenRevision = this.revision;
    return true;
  }
}
