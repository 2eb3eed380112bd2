import type { GameTypes } from './GameTypes.js';
import { Match } from './Match.js';
import type { MatchRecord, RecordedMove } from './MatchRecord.js';
import { Replay } from './Replay.js';
import type { Seat } from './Seat.js';
import type { TurnBasedGame } from './TurnBasedGame.js';

export type UndoOutcome =
  'undone' | 'nothing-to-undo' | 'stops-at-resumed-position' | 'stays-in-turn' | 'secret-seen';

/**
 * A match that remembers its moves, so that it can be saved and taken back.
 *
 * @pattern Memento Caretaker
 * Keeps snapshots of the game without looking inside them: to undo is to replay fewer moves from one.
 */
export class RecordedMatch<G extends GameTypes> extends Match<G> {
  private first: G['snapshot'] = this.game.snapshot();
  private moves: RecordedMove<G>[] = [];

  /** The moves that came on one line with the move before, and are taken back with it. */
  private readonly sequels = new WeakSet<RecordedMove<G>>();

  /** How far back undo can go: the start, unless a resumed game's earlier moves no longer replay. */
  private floor = { snapshot: this.first, moveCount: 0 };

  /** Continues from a record instead of the game's own opening. */
  public resume(record: MatchRecord<G>): void {
    const replays = new Replay(this.game.copy(), record).finish() === null;
    this.first = record.first;
    this.moves = [...record.moves];
    this.movesPlayed = record.moves.length;
    this.floor = replays
      ? { snapshot: record.first, moveCount: 0 }
      : { snapshot: record.current, moveCount: record.moves.length };
    this.game.restore(record.current);
  }

  public override play(move: G['move']): G['refusal'] | null {
    const { turn, seatToAct: seat } = this.view();
    const refusal = super.play(move);
    if (refusal === null) this.moves.push({ turn, seat, move });
    return refusal;
  }

  /** Plays all the moves of one typed line, or none: they are tried on a copy first. */
  public playAll(moves: readonly G['move'][]): G['refusal'] | null {
    const trial = this.game.copy();
    for (const move of moves) {
      const refusal = trial.play(move);
      if (refusal !== null) return refusal;
    }
    this.asOneLine(() => {
      for (const move of moves) this.play(move);
    });
    return null;
  }

  public asOneLine(play: () => void): void {
    const start = this.moves.length;
    play();
    for (const move of this.moves.slice(start + 1)) this.sequels.add(move);
  }

  /** Takes back the latest line of a human, and the computer's moves since. */
  public undo(humans: readonly Seat[]): UndoOutcome {
    const index = this.moves.findLastIndex((move) => humans.includes(move.seat) && !this.sequels.has(move));
    const latest = this.moves[index];
    if (latest === undefined) return 'nothing-to-undo';
    if (index < this.floor.moveCount) return 'stops-at-resumed-position';
    const { turn, seatToAct } = this.view();
    if (humans.length > 1 && (latest.turn !== turn || latest.seat !== seatToAct)) return 'stays-in-turn';
    const past = this.gameAfter(index);
    if (humans.length > 1 && this.showsSecret(past.copy(), this.moves.slice(index), seatToAct))
      return 'secret-seen';
    this.moves = this.moves.slice(0, index);
    this.movesPlayed = index;
    this.game.restore(past.snapshot());
    return 'undone';
  }

  public record(): MatchRecord<G> {
    return { first: this.first, moves: [...this.moves], current: this.game.snapshot() };
  }

  private gameAfter(moveCount: number): TurnBasedGame<G> {
    const past = this.game.copy();
    past.restore(this.floor.snapshot);
    past.start();
    for (const { move } of this.moves.slice(this.floor.moveCount, moveCount)) past.play(move);
    return past;
  }

  private showsSecret(game: TurnBasedGame<G>, moves: readonly RecordedMove<G>[], seat: Seat): boolean {
    let isTold = false;
    game.watch(seat, { update: ({ onlyFor }) => (isTold ||= onlyFor !== undefined) });
    return moves.some(({ move }) => {
      game.play(move);
      return isTold || game.viewFor(seat).isPeeking === true;
    });
  }
}
