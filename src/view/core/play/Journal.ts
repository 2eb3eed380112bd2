import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Audience } from '../../../model/core/Seat.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { wrap } from '../text/layout.js';
import { paint, unpainted } from '../text/paint.js';
import type { Cast } from './Actor.js';
import type { Narrator } from './Narrator.js';

/** More old lines than any screen has room for. */
const KEPT_LINES = 40;

/**
 * The story of a game, as one audience knows it.
 *
 * @pattern Observer ConcreteObserver
 * Writes a line for each event, and keeps it until the player has had it in front of them.
 */
export class Journal<G extends GameTypes> implements Observer<G['event']> {
  private news: string[] = [];
  private read: string[] = [];

  public constructor(
    private readonly narrator: Narrator<G>,
    private readonly cast: Cast,
    private readonly audience: Audience,
  ) {}

  public get unreadCount(): number {
    return this.news.length;
  }

  public update(event: G['event']): void {
    const line = this.narrator.tell(event, this.cast, this.audience);
    if (line !== null) this.write(line);
  }

  public write(text: string): void {
    this.news.push(...wrap(text));
  }

  /** All the news, after as many older lines, greyed, as make `room` lines. */
  public take(room: number): string[] {
    const older = this.read.slice(Math.max(0, this.read.length - (room - this.news.length)));
    const lines = [...older.map((line) => paint('dim', unpainted(line))), ...this.news];
    this.read = [...this.read, ...this.news].slice(-KEPT_LINES);
    this.news = [];
    return lines;
  }

  public erase(): void {
    this.news = [];
    this.read = [];
  }
}
