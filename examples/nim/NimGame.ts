import { EventPublisher } from 'pookemon';
import type { Audience, GameResult, Observer, Seat, Subject, TurnBasedGame } from 'pookemon';
import type { Move, NimTypes, Position } from './NimTypes.js';

/** The rules. In turn, take matches from one row; whoever takes the last one wins. Nothing is secret. */
export class NimGame implements TurnBasedGame<NimTypes> {
  public constructor(
    private position: Position,
    private readonly events: Subject<NimTypes['event']> = new EventPublisher(),
  ) {}

  public watch(_audience: Audience, observer: Observer<NimTypes['event']>): void {
    this.events.attach(observer);
  }

  public start(): void {} // There is nothing to deal.

  public seatToAct(): Seat {
    return (this.position.firstSeat + this.position.turn - 1) % 2;
  }

  public legalMoves(): Move[] {
    return this.position.rows.flatMap((left, row) =>
      Array.from({ length: left }, (_, index) => ({ row, count: index + 1 })),
    );
  }

  public play(move: Move): NimTypes['refusal'] | null {
    const { rows, turn, firstSeat } = this.position;
    const [left = 0, seat] = [rows[move.row], this.seatToAct()];
    if (!Number.isInteger(move.count) || move.count < 1 || move.count > left) return { left };
    this.position = { rows: rows.with(move.row, left - move.count), turn: turn + 1, firstSeat };
    this.events.notify({ kind: 'taken', seat, move });
    return null;
  }

  public result(): GameResult | null {
    const { rows, turn, firstSeat } = this.position;
    if (rows.some((left) => left > 0)) return null;
    return { winner: 1 - this.seatToAct(), firstSeat, measures: { turns: turn - 1 } };
  }

  public viewFor(audience: Audience): NimTypes['view'] {
    return { audience, turn: this.position.turn, seatToAct: this.seatToAct(), rows: [...this.position.rows] };
  }

  public copy(): NimGame {
    return new NimGame(this.position);
  }

  public snapshot(): Position {
    return this.position;
  }

  public restore(snapshot: Position): void {
    this.position = snapshot;
  }
}
