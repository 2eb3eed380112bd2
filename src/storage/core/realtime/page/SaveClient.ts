import type { Failure } from '../../../../controller/core/realtime/MatchSource.js';
import type { GameTypes } from '../../../../model/core/GameTypes.js';
import type { RecordedMove } from '../../../../model/core/MatchRecord.js';
import type { SaveReport } from '../../../../view/core/play/SaveReport.js';
import type { RealTimeMessages } from '../../../../view/core/realtime/RealTimeMessages.js';
import {
  LOAD_PATH,
  type SaveAnswer,
  type SaveCall,
  type SaveListing,
  type SaveRequest,
  SAVES_PATH,
  type Ticket,
  TOKEN_HEADER,
  UNSAVED_PATH,
} from '../pageProtocol.js';

/** A browser finishes sending a message for a tab that is closed, if it is under 64 KiB. */
const MAX_KEPT_ALIVE = 60_000;
const FORBIDDEN = 403;

/** The page's end of the save endpoints. */
export class SaveClient<G extends GameTypes> {
  /** By match that the server is known to have: its moves. */
  private readonly delivered = new Map<number, readonly RecordedMove<G>[]>();

  /** A page that is closed or reloaded hears `pagehide` while `document.hidden` is still false. */
  private isClosing = false;

  /** A browser has six connections to a server. If six tabs kept theirs for `announce`, none could save. */
  private announcement: AbortController = new AbortController();

  public constructor(
    private readonly token: string,
    private readonly messages: RealTimeMessages,
  ) {
    window.addEventListener('pagehide', () => (this.isClosing = true));
    window.addEventListener('pageshow', () => (this.isClosing = false));
  }

  /** `null` while the match is unplayed. */
  public async save(save: Omit<SaveRequest<G>, 'movesKept'>): Promise<SaveReport | null> {
    if (!save.copy) this.announcement.abort();
    try {
      const answer = await this.ask<SaveAnswer>(SAVES_PATH, this.posting(save));
      if (answer?.kind === 'refused') {
        this.delivered.delete(save.match);
        return { kind: 'failed', problem: answer.problem };
      }
      this.delivered.set(save.match, save.moves);
      return answer;
    } catch (error) {
      return this.failureOf(error);
    }
  }

  /** Tells of unsaved play, and waits. True if the command wants it saved at once. */
  public announce(match: number, revision: number): Promise<boolean> {
    this.announcement = new AbortController();
    const { signal } = this.announcement;
    return this.ask<SaveCall>(`${UNSAVED_PATH}?match=${match}&revision=${revision}`, { signal }).then(
      ({ isWanted }) => isWanted,
      () => false,
    );
  }

  public list(): Promise<SaveListing<G>[] | Failure> {
    return this.ask<SaveListing<G>[]>(SAVES_PATH).catch((error: unknown) => this.failureOf(error));
  }

  public load(match: number): Promise<Ticket<G> | Failure> {
    return this.ask<Ticket<G> | Failure>(`${LOAD_PATH}?match=${match}`).catch((error: unknown) =>
      this.failureOf(error),
    );
  }

  private posting(save: Omit<SaveRequest<G>, 'movesKept'>): RequestInit {
    const delivered = this.delivered.get(save.match) ?? [];
    // A rewind replaces the last moves with others.
    const firstChanged = delivered.findIndex((move, index) => move !== save.moves[index]);
    const movesKept = firstChanged === -1 ? delivered.length : firstChanged;
    const request = { ...save, movesKept, moves: save.moves.slice(movesKept) };

    const isLeaving = document.hidden || this.isClosing;
    let body = JSON.stringify(request);
    if (isLeaving && body.length >= MAX_KEPT_ALIVE && this.delivered.has(save.match))
      body = JSON.stringify({ ...request, first: undefined, current: undefined });
    return { method: 'POST', body, keepalive: isLeaving && body.length < MAX_KEPT_ALIVE };
  }

  private async ask<Answer>(path: string, request: RequestInit = {}): Promise<Answer> {
    const response = await fetch(path, { ...request, headers: { [TOKEN_HEADER]: this.token } });
    if (response.status === FORBIDDEN) throw new Error('Wrong token', { cause: FORBIDDEN });
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- It is our own command that answers.
    return (await response.json()) as Answer;
  }

  /** A command that refuses the token is running, but is not the one that served this page. */
  private failureOf(error: unknown): Failure {
    const isOtherCommand = error instanceof Error && error.cause === FORBIDDEN;
    return {
      kind: 'failed',
      problem: isOtherCommand ? this.messages.otherCommand : this.messages.serverGone,
    };
  }
}
