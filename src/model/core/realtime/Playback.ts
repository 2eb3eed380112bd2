import type { GameTypes } from '../GameTypes.js';
import { itemAt } from '../lists.js';
import type { MatchRecord } from '../MatchRecord.js';
import { firstDifference } from '../plainData.js';
import type { Parting } from '../Replay.js';
import { Checkpoints } from './Checkpoints.js';
import type { RealTimeGame } from './RealTimeGame.js';
import type { Timeline } from './Timeline.js';

/** Plays the moves of a record again, each at its own tick, from the first snapshot to the saved one. */
export class Playback<G extends GameTypes> implements Timeline<G> {
  public readonly isPlayedByHand: boolean = false;
  public isAssisted = true;
  /** @composition */
  public readonly checkpoints: Checkpoints<G>;
  private readonly lastTick: number;
  private played = 0;
  private hasEnded = false;

  public constructor(
    public readonly game: RealTimeGame<G>,
    private readonly saved: MatchRecord<G>,
  ) {
    game.restore(saved.current);
    this.lastTick = game.ticks;
    game.restore(saved.first);
    this.checkpoints = new Checkpoints(game, 0);
  }

  public isOver(): boolean {
    return this.hasEnded;
  }

  public step(): void {
    if (this.hasEnded) return;
    this.hasEnded = !this.playDueMoves() || this.game.ticks >= this.lastTick || this.game.result() !== null;
    if (this.hasEnded) return;
    this.game.tick();
    this.checkpoints.keepIfDue(this.played);
  }

  public play(move: G['move']): G['refusal'] | null {
    return this.game.play(move);
  }

  public rewind(ticks: number): void {
    this.played = this.checkpoints.rewind(ticks, this.saved.moves);
    this.hasEnded = false;
  }

  public record(): MatchRecord<G> {
    return this.saved;
  }

  /** Plays all that is left. `null` means that the moves do lead to the saved position. */
  public finish(): Parting | null {
    while (!this.hasEnded) this.step();
    const stuckAt = this.saved.moves[this.played];
    if (stuckAt) return { kind: 'move-refused', moveNumber: this.played + 1, turn: stuckAt.turn };
    const place = firstDifference(this.game.snapshot(), this.saved.current);
    return place === null ? null : { kind: 'other-position', place };
  }

  /** False if one of them does not fit the game any more. */
  private playDueMoves(): boolean {
    const { moves } = this.saved;
    while (moves[this.played]?.turn === this.game.ticks) {
      if (this.play(itemAt(moves, this.played).move) !== null) return false;
      this.played++;
    }
    return true;
  }
}
