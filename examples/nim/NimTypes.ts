import type { GameTypes, Seat, SeatView } from 'pookemon';

/** Rows are counted from 0. */
export type Move = Readonly<{ row: number; count: number }>;
export type Position = Readonly<{ rows: readonly number[]; turn: number; firstSeat: Seat }>;

export interface NimTypes extends GameTypes {
  readonly move: Move;
  readonly refusal: Readonly<{ left: number }>;
  readonly event: Readonly<{ kind: 'taken'; seat: Seat; move: Move }>;
  readonly view: SeatView & Pick<Position, 'rows'>;
  readonly snapshot: Position;
  readonly scenario: Position;
}
