import type { GameTypes } from '../GameTypes.js';
import type { MatchRecord, RecordedMove } from '../MatchRecord.js';
import { Checkpoints } from './Checkpoints.js';
import { Playback } from './Playback.js';
import { ONLY_SEAT } from './RealTimeGame.js';
import { RealTimeMatch } from './RealTimeMatch.js';
import type { Timeline } from './Timeline.js';

/** A real-time match that stamps each move with its tick, so that it can be saved and rewound. */
export class Recording<G extends GameTypes> extends RealTimeMatch<G> implements Timeline<G> {
  public isAssisted = false;
  private first: G['snapshot'] = this.game.snapshot();
  private moves: RecordedMove<G>[] = [];
  /** @composition */
  private checkpoints: Checkpoints<G> = new Checkpoints(this.game, 0);

  /** What was played before a resume has no checkpoint, until a rewind needs them. */
  private unvisited: MatchRecord<G> | null = null;

  public get isPlayedByHand(): boolean {
    return this.strategy === null;
  }

  /** Continues from a record instead of the game's own opening. */
  public resume(record: MatchRecord<G>): void {
    this.first = record.first;
    this.moves = [...record.moves];
    this.isAssisted = record.assisted ?? false;
    this.unvisited = record;
    this.game.restore(record.current);
    this.checkpoints = new Checkpoints(this.game, this.moves.length);
  }

  public override play(move: G['move']): G['refusal'] | null {
    const refusal = super.play(move);
    if (refusal === null) this.moves.push({ turn: this.game.ticks, seat: ONLY_SEAT, move });
    return refusal;
  }

  public override step(): void {
    if (this.isOver()) return;
    super.step();
    this.checkpoints.keepIfDue(this.moves.length);
  }

  /** The moves played since are forgotten. A save that its moves do not lead to has no past. */
  public rewind(ticks: number): void {
    const past = this.unvisited && new Playback(this.game.copy(), this.unvisited);
    if (past?.finish() === null) this.checkpoints.extend(past.checkpoints);
    this.unvisited = null;
    this.moves = this.moves.slice(0, this.checkpoints.rewind(ticks, this.moves));
  }

  public record(): MatchRecord<G> {
    const record = { first: this.first, moves: [...this.moves], current: this.game.snapshot() };
    return this.isAssisted ? { ...record, assisted: true } : record;
  }
}
