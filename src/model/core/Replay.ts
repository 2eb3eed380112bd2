import type { GameTypes } from './GameTypes.js';
import type { MatchRecord, RecordedMove } from './MatchRecord.js';
import { firstDifference } from './plainData.js';
import type { TurnBasedGame } from './TurnBasedGame.js';

/** Where the moves of a record stop leading to its saved position. Moves are counted from 1. */
export type Parting = Readonly<
  { kind: 'move-refused'; moveNumber: number; turn: number } | { kind: 'other-position'; place: string }
>;

/** Plays the moves of a record again on a game, one at a time, from its first snapshot. */
export class Replay<G extends GameTypes> {
  private played = 0;

  public constructor(
    public readonly game: TurnBasedGame<G>,
    private readonly record: MatchRecord<G>,
  ) {
    game.restore(record.first);
    game.start();
  }

  public get movesPlayed(): number {
    return this.played;
  }

  /** False when there is no move left, or when the next one does not fit the game any more. */
  public step(): boolean {
    const next = this.record.moves[this.played];
    if (next === undefined || !this.isDue(next) || this.game.play(next.move) !== null) return false;
    this.played++;
    return true;
  }

  /** Goes forward until so many moves are played, or as far as it can. */
  public runTo(moveCount: number): void {
    let isMoving = true;
    while (isMoving && this.played < moveCount) isMoving = this.step();
  }

  /** Plays all that is left. `null` means that the moves do lead to the saved position. */
  public finish(): Parting | null {
    this.runTo(this.record.moves.length);
    const stuckAt = this.record.moves[this.played];
    if (stuckAt) return { kind: 'move-refused', moveNumber: this.played + 1, turn: stuckAt.turn };
    // A key that an older version did not save is no difference.
    const reached = this.game.snapshot();
    const place = firstDifference(reached, Object.assign({}, reached, this.record.current));
    return place === null ? null : { kind: 'other-position', place };
  }

  private isDue({ seat, turn }: RecordedMove<G>): boolean {
    return seat === this.game.seatToAct() && turn === this.game.viewFor(seat).turn;
  }
}
