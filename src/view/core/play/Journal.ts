import type { Audience } from '../../../model/core/Audience.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import { hang, SCREEN_WIDTH, width } from '../text/layout.js';
import { paint, unpainted } from '../text/paint.js';
import type { Cast } from './Cast.js';
import type { Narrator } from './Narrator.js';

/** More old lines than any screen has room for. */
const KEPT_LINES = 40;

/** Only the lines that tell events may share a row: a note keeps its own. */
type Line = Readonly<{ text: string; isEvent: boolean }>;

/**
 * The story of a game, as one audience knows it.
 *
 * @pattern Observer ConcreteObserver
 * Writes a line for each event, and keeps it until the player has had it in front of them.
 */
export class Journal<G extends GameTypes> implements Observer<G['event']> {
  private news: Line[] = [];
  private read: string[] = [];

  /** How long the news was at each prompt since it was last read. */
  private marks: number[] = [];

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
    if (line !== null) this.write(line, true);
  }

  public write(text: string, isEvent = false): void {
    const sentence = text.trimStart();
    const rows = hang(text.slice(0, text.length - sentence.length), sentence);
    this.news.push(...rows.map((row) => ({ text: row, isEvent })));
  }

  /** Puts short lines side by side, oldest first, until the news takes no more than `rows`, or none can join. */
  public condense(rows: number): void {
    let excess = this.news.length - rows;
    const condensed: Line[] = [];
    for (const line of this.news) {
      const previous = condensed.at(-1);
      const text = this.joined(previous?.text ?? '', line.text);
      if (excess > 0 && previous?.isEvent && line.isEvent && width(text) <= SCREEN_WIDTH) {
        condensed.splice(-1, 1, { text, isEvent: true });
        excess--;
      } else {
        condensed.push(line);
      }
    }
    this.news = condensed;
  }

  /** All the news, after as many older lines, greyed, as make `room` lines. */
  public take(room: number): string[] {
    const news = this.news.map(({ text }) => text);
    const older = this.read.slice(Math.max(0, this.read.length - (room - news.length)));
    const lines = [...older.map((line) => paint('dim', unpainted(line))), ...news];
    this.read = [...this.read, ...news].slice(-KEPT_LINES);
    this.news = [];
    this.marks = [];
    return lines;
  }

  public mark(): void {
    this.marks.push(this.news.length);
  }

  /** Forgets the news since the prompt before the current one. */
  public takeBack(): void {
    this.marks.pop();
    this.news = this.news.slice(0, this.marks.pop() ?? 0);
  }

  public erase(): void {
    this.news = [];
    this.read = [];
  }

  /** A heading has no full stop to part it from its neighbour. */
  private joined(left: string, right: string): string {
    const areSentences = [left, right].every((text) => /[.!]$/.test(unpainted(text)));
    return `${left}${areSentences ? ' ' : ' │ '}${right.trimStart()}`;
  }
}
