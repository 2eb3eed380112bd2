import { Game } from '../Game.js';
import type { RoundPhase } from '../phases/RoundPhase.js';
import type { FullBoard } from './board/FullBoard.js';
import type { Move } from './Move.js';
import { AnswerMoves } from './moves/AnswerMoves.js';
import { CatchMoves } from './moves/CatchMoves.js';
import { DrawnMoves } from './moves/DrawnMoves.js';
import { FirstColourMoves } from './moves/FirstColourMoves.js';
import { JumpInMoves } from './moves/JumpInMoves.js';
import { PhaseMoves } from './moves/PhaseMoves.js';
import { TurnMoves } from './moves/TurnMoves.js';
import { Phase } from './Phase.js';
import type { UnoRefusal } from './UnoRefusal.js';
import { VariantPhases } from './variants/VariantPhases.js';

/** The assignment's game, which takes its moves as data, follows the variants, and goes on from any position. */
export class FullGame extends Game {
  private readonly drawnMoves: DrawnMoves;

  /** @composition */
  private readonly movesByPhase: ReadonlyMap<RoundPhase, PhaseMoves>;

  public constructor(
    public override readonly board: FullBoard,
    phase: Phase,
    protected override readonly phases: VariantPhases = new VariantPhases(board),
  ) {
    super(board, phases, []);
    this.drawnMoves = new DrawnMoves(Phase.Drawn, phases.drawn, board, phases);
    const all = [
      new PhaseMoves(Phase.Deal, phases.deal, board),
      new FirstColourMoves(Phase.FirstColour, phases.firstColour, board),
      new TurnMoves(Phase.Turn, phases.turn, board, phases),
      this.drawnMoves,
      new CatchMoves(Phase.Catch, phases.catch, board),
      new JumpInMoves(Phase.JumpIn, phases.jumpIn, board, phases),
      new AnswerMoves(Phase.Answer, phases.challenge, board, phases),
      new PhaseMoves(Phase.Effect, phases.effect, board),
      new PhaseMoves(Phase.EndOfTurn, phases.endOfTurn, board),
      new PhaseMoves(Phase.Scoring, phases.scoring, board),
      new PhaseMoves(Phase.GameOver, phases.gameOver, board),
    ];
    this.movesByPhase = new Map(all.map((moves) => [moves.phase, moves]));
    this.phase = all.find(({ name }) => name === phase)?.phase ?? phases.deal;
  }

  /** Those of the current phase. */
  public get moves(): PhaseMoves {
    const moves = this.movesByPhase.get(this.phase);
    if (moves === undefined) throw new RangeError('The phase has no name');
    return moves;
  }

  /** Does all that needs no decision. */
  public resume(): void {
    this.enter(this.phase);
  }

  public play(move: Move): UnoRefusal | null {
    const { moves } = this;
    const refusal = moves.refusalOf(move);
    if (refusal === null) this.enter(moves.play(move));
    return refusal;
  }

  protected override enter(next: RoundPhase): void {
    const { board, phases, phase: last } = this;
    if (last === phases.deal && next !== last && board.scores.round === 1)
      board.firstSeat = board.order.activeSeat;
    if (next === phases.endOfTurn) board.countShortage();
    const mayJumpIn = last === phases.catch && next === phases.challenge && board.options.allowsJumpIn;
    super.enter(mayJumpIn ? phases.jumpIn : next);

    const forced = this.phase === phases.drawn ? this.drawnMoves.forcedMove() : undefined;
    if (forced !== undefined) this.play(forced);
  }
}
