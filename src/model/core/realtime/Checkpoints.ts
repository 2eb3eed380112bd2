import type { GameTypes } from '../GameTypes.js';
import { itemAt } from '../lists.js';
import type { RecordedMove } from '../MatchRecord.js';
import { playOn } from './playOn.js';
import type { RealTimeGame } from './RealTimeGame.js';

const SECONDS_APART = 2;
const MAX_KEPT = 60;

type Checkpoint<G extends GameTypes> = Readonly<{
  tick: number;
  movesPlayed: number;
  snapshot: G['snapshot'];
}>;

/**
 * The last two minutes of a game.
 *
 * @pattern Memento Caretaker
 * Keeps a snapshot every few seconds without looking inside: to rewind is to play on from one of them.
 */
export class Checkpoints<G extends GameTypes> {
  private kept: Checkpoint<G>[] = [];

  public constructor(
    private readonly game: RealTimeGame<G>,
    movesPlayed: number,
  ) {
    this.keep(movesPlayed);
  }

  /** To be called after each tick. */
  public keepIfDue(movesPlayed: number): void {
    if (this.game.ticks % (SECONDS_APART * this.game.ticksPerSecond) === 0) this.keep(movesPlayed);
  }

  /** Reaches further back, with those of the game that led to this one. */
  public extend(earlier: Checkpoints<G>): void {
    this.kept = [...earlier.kept, ...this.kept];
  }

  /** Takes the game back to the start of an earlier tick, and says how many of the moves were played by then. */
  public rewind(ticks: number, moves: readonly RecordedMove<G>[]): number {
    const wanted = Math.max(this.game.ticks - ticks, itemAt(this.kept, 0).tick);
    this.kept = this.kept.filter(({ tick }) => tick <= wanted);
    const latest = itemAt(this.kept, this.kept.length - 1);
    const past = this.game.copy();
    past.restore(latest.snapshot);
    const played = latest.movesPlayed + playOn(past, moves.slice(latest.movesPlayed), wanted);
    this.game.restore(past.snapshot());
    return played;
  }

  private keep(movesPlayed: number): void {
    this.kept.push({ tick: this.game.ticks, movesPlayed, snapshot: this.game.snapshot() });
    if (this.kept.length > MAX_KEPT) this.kept.shift();
  }
}
