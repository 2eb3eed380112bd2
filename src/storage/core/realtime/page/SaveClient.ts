import type { GameTypes } from '../../../../model/core/GameTypes.js';
import type { RecordedMove } from '../../../../model/core/MatchRecord.js';
import type { SaveReport } from '../../../../view/core/play/SaveReport.js';
import { SAVES_PATH, TOKEN_HEADER, type SaveListing, type SaveRequest } from '../pageProtocol.js';

/** A browser finishes sending a message for a tab that is closed, if it is under 64 KiB. */
const MAX_KEPT_ALIVE = 60_000;

/** The page's end of the save endpoint. */
export class SaveClient<G extends GameTypes> {
  /** By match: the moves that the server is known to have. */
  private readonly delivered = new Map<number, readonly RecordedMove<G>[]>();

  /** A page that is closed or reloaded hears `pagehide` while `document.hidden` is still false. */
  private isClosing = false;

  public constructor(
    private readonly token: string,
    private readonly whenUnreachable: string,
  ) {
    window.addEventListener('pagehide', () => (this.isClosing = true));
    window.addEventListener('pageshow', () => (this.isClosing = false));
  }

  public async save(save: Omit<SaveRequest<G>, 'movesKept'>): Promise<SaveReport> {
    const delivered = this.delivered.get(save.match) ?? [];
    // A rewind replaces the last moves with others.
    const firstChanged = delivered.findIndex((move, index) => move !== save.moves[index]);
    const movesKept = firstChanged === -1 ? delivered.length : firstChanged;
    const body = JSON.stringify({ ...save, movesKept, moves: save.moves.slice(movesKept) });
    const keepalive = (document.hidden || this.isClosing) && body.length < MAX_KEPT_ALIVE;
    const report = await this.ask<SaveReport>({ method: 'POST', body, keepalive });
    this.delivered.set(save.match, report === null || report.kind === 'failed' ? [] : save.moves);
    return report ?? { kind: 'failed', problem: this.whenUnreachable };
  }

  /** `null` when the command has been stopped. */
  public list(): Promise<SaveListing<G>[] | null> {
    return this.ask({ method: 'GET' });
  }

  private async ask<Answer>(request: RequestInit): Promise<Answer | null> {
    const parse: (text: string) => Answer = JSON.parse;
    try {
      const response = await fetch(SAVES_PATH, { ...request, headers: { [TOKEN_HEADER]: this.token } });
      return parse(await response.text());
    } catch {
      return null;
    }
  }
}
