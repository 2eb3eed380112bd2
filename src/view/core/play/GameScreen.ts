import { inject, injectable } from 'inversify';
import { type Audience, SPECTATOR } from '../../../model/core/Audience.js';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { itemAt } from '../../../model/core/lists.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import type { Seat } from '../../../model/core/Seat.js';
import { type Terminal, TERMINAL } from '../Terminal.js';
import { wrap } from '../text/layout.js';
import { paint } from '../text/paint.js';
import type { SeatName, Cast } from './Cast.js';
import { BOARD_PAINTER, type BoardPainter } from './BoardPainter.js';
import { castOf, humanSeats } from './castOf.js';
import { Journal } from './Journal.js';
import { type Narrator, NARRATOR } from './Narrator.js';
import { PLAY_MESSAGES, type PlayMessages } from './PlayMessages.js';

const PROMPT_ROWS = 3;

/** A whole turn of the opponent takes about so many lines. */
const NEWS_ROWS = 10;

/**
 * The picture of a turn-based game: the news, then the board, with room left for the prompt.
 *
 * @pattern MVC View
 * Learns of the game through its events and its read-only face, and has no way to change it.
 */
@injectable()
export class GameScreen<G extends GameTypes> {
  /** Among humans who share the keyboard, the one who is known to have it. */
  public atKeyboard: Audience = SPECTATOR;

  /** @composition */
  private readonly journals = new Map<Audience, Journal<G>>();
  private actors: Cast = [];

  public constructor(
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(BOARD_PAINTER) private readonly painter: BoardPainter<G>,
    @inject(NARRATOR) private readonly narrator: Narrator<G>,
    @inject(PLAY_MESSAGES) private readonly messages: PlayMessages,
  ) {}

  /** Whom the screen is shown to: the human if there is just one, and otherwise a spectator too. */
  public get audiences(): Audience[] {
    return [...this.journals.keys()];
  }

  /** Who may look while no human in particular is asked to move. */
  public get commonAudience(): Audience {
    return this.journals.has(SPECTATOR) ? SPECTATOR : itemAt(this.audiences, 0);
  }

  public get cast(): Cast {
    return this.actors;
  }

  public actor(seat: Seat): SeatName {
    return itemAt(this.actors, seat);
  }

  /** Starts a journal for each audience, so that nobody reads another's secrets. */
  public watch(game: ReadonlyGame<G>, players: readonly string[]): void {
    this.actors = castOf(players, this.messages);
    this.journals.clear();
    const humans = humanSeats(players);
    for (const audience of humans.length === 1 ? humans : [...humans, SPECTATOR]) {
      const journal = new Journal(this.narrator, this.actors, audience);
      this.journals.set(audience, journal);
      game.watch(audience, journal);
    }
  }

  /** Adds a line that is no event of the game to the news. */
  public note(text: string, audiences = this.audiences): void {
    for (const audience of audiences) this.journals.get(audience)?.write(text);
  }

  public eraseNews(): void {
    for (const journal of this.journals.values()) journal.erase();
  }

  /** Before a human's line, which may be taken back. */
  public markNews(): void {
    for (const journal of this.journals.values()) journal.mark();
  }

  /** The others have not read of that line yet, and never will. */
  public takeBackNews(author: Audience): void {
    for (const journal of this.journals.values()) journal.takeBack();
    this.journals.get(author)?.erase();
  }

  public show(view: G['view']): void {
    const journal = this.journals.get(view.audience);
    const board = this.paintToFit(view, journal?.unreadCount ?? 0);
    // A pipe keeps all that was printed, so it needs no reminder of older lines.
    const room = this.terminal.isInteractive ? this.terminal.rows - board.length - PROMPT_ROWS : 0;
    if (this.terminal.isInteractive) journal?.condense(room);
    this.terminal.clear();
    this.terminal.print([...(journal?.take(Math.min(room, NEWS_ROWS)) ?? []), ...board]);
  }

  public showResult(result: GameResult): void {
    const winner = result.winner === null ? null : this.actor(result.winner);
    const hasYou = this.actors.some((actor) => actor.isYou);
    const verdict = winner === null ? this.messages.draw : this.messages.victory(winner, hasYou);
    const conclusion = this.narrator.conclude(result, this.actors);
    this.terminal.print(['', ...wrap(`${paint('bold', verdict)} ${conclusion}`)]);
  }

  /** The full board, unless it would push the news out of the window. */
  private paintToFit(view: G['view'], newsCount: number): string[] {
    const full = this.painter.paint(view, this.actors, 'full');
    const fits = Math.max(newsCount, NEWS_ROWS) + full.length + PROMPT_ROWS <= this.terminal.rows;
    return fits || !this.terminal.isInteractive ? full : this.painter.paint(view, this.actors, 'compact');
  }
}
