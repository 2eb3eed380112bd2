import { injectable } from 'inversify';
import { setTimeout } from 'node:timers/promises';
import { type SaveCall, UNPLAYED } from '../../../../src/storage/core/realtime/pageProtocol.js';

const MILLISECONDS_TO_ANSWER = 5000;
const MILLISECONDS_BETWEEN_CHECKS = 20;

/** A revision that a tab has played, and the request by which that tab can be called. */
type Announcement = Readonly<{ match: number; revision: number; answer: (call: SaveCall) => void }>;

/** The play that tabs have told of and not yet sent. */
@injectable()
export class UnsavedPlay {
  private readonly announced = new Map<number, Announcement>();
  private readonly received = new Map<number, number>();

  /** A tab that has crashed is waited for only once. */
  private readonly called = new WeakSet<Announcement>();

  public announce(match: number, revision: number): Promise<SaveCall> {
    // A browser has few connections to one server, so a match holds only one.
    this.announced.get(match)?.answer({ isWanted: false });
    return new Promise((answer) => {
      this.announced.set(match, { match, revision, answer });
      this.release(match);
    });
  }

  public receive(match: number, revision: number): void {
    this.received.set(match, Math.max(revision, this.received.get(match) ?? UNPLAYED));
    this.release(match);
  }

  /** Has every tab send what it has played. False if one of them does not. */
  public async collect(milliseconds: number = MILLISECONDS_TO_ANSWER): Promise<boolean> {
    const due = [...this.announced.values()];
    const awaited = due.filter((play) => !this.called.has(play));
    for (const play of awaited) play.answer({ isWanted: true });

    const deadline = AbortSignal.timeout(milliseconds);
    while (!deadline.aborted && !awaited.every((play) => this.hasArrived(play)))
      await setTimeout(MILLISECONDS_BETWEEN_CHECKS);
    for (const play of awaited) this.called.add(play);
    return due.every((play) => this.hasArrived(play));
  }

  private release(match: number): void {
    const play = this.announced.get(match);
    if (play !== undefined && this.hasArrived(play)) play.answer({ isWanted: false });
  }

  private hasArrived({ match, revision }: Announcement): boolean {
    return (this.received.get(match) ?? UNPLAYED) >= revision;
  }
}
