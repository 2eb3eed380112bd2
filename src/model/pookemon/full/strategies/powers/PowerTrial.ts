import { itemAt } from '../../../../core/lists.js';
import type { Random } from '../../../../core/Random.js';
import type { Seat } from '../../../../core/Seat.js';
import type { TurnBasedGame } from '../../../../core/TurnBasedGame.js';
import type { Move } from '../../Move.js';
import { Phase } from '../../Phase.js';
import { PookemonGame } from '../../PookemonGame.js';
import type { PookemonSeatView } from '../../PookemonSeatView.js';
import type { PookemonTypes } from '../../PookemonTypes.js';
import type { StrengthScore } from './StrengthScore.js';

/** A move, and by how much it raises the score. */
export type Verdict = Readonly<{ move: Move; gain: number }>;

/** Tries powers and picks on one imagined game. The real rules play them, so a new power needs nothing here. */
export class PowerTrial {
  private readonly game: TurnBasedGame<PookemonTypes>;
  private readonly seat: Seat;
  private readonly scoreNow: number;
  private readonly start: Readonly<{ turn: number; phase: Phase }>;
  private readonly goBack: () => void;
  private isAtStart: boolean = true;

  public constructor(
    view: PookemonSeatView,
    private readonly score: StrengthScore,
    random: Random,
  ) {
    this.game = view.imagine(random);
    this.start = { turn: view.turn, phase: view.phase };
    this.goBack = PookemonGame.checkpointOf(this.game);
    this.seat = view.seatToAct;
    this.scoreNow = score.rate(this.game, this.seat);
  }

  /** The first of the moves that gain most. */
  public best(moves: readonly Move[]): Verdict {
    return moves
      .map((move) => ({ move, gain: this.gainOf(move) }))
      .reduce((best, verdict) => (verdict.gain > best.gain ? verdict : best));
  }

  private gainOf(move: Move): number {
    const score = this.scoreAfter(move);
    // With nothing left to play, the turn ends by itself. What the next one brings is not the power's doing.
    const hasTurnEnded = this.game.viewFor(this.seat).turn !== this.start.turn;
    const canPass = this.start.phase === Phase.Powers;
    return score - (hasTurnEnded && canPass ? this.scoreAfter({ kind: 'end-turn' }) : this.scoreNow);
  }

  /** The picks that remain are not searched: the first that is offered will do, which is "no more" if allowed. */
  private scoreAfter(move: Move): number {
    const { game, seat } = this;
    if (!this.isAtStart) this.goBack();
    this.isAtStart = false;
    game.play(move);
    while (game.viewFor(seat).phase === Phase.Picking) game.play(itemAt(game.legalMoves(), 0));
    return this.score.rate(game, seat);
  }
}
