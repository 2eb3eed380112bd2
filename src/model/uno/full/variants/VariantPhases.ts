import { ChallengePhase } from '../../phases/ChallengePhase.js';
import { Phases } from '../../phases/Phases.js';
import { TurnPhase } from '../../phases/TurnPhase.js';
import type { FullBoard } from '../board/FullBoard.js';
import { JumpInPhase } from './JumpInPhase.js';
import { VariantChallengePhase } from './VariantChallengePhase.js';
import { VariantTurnPhase } from './VariantTurnPhase.js';

/** The assignment's phases, but for those that a variant changes. */
export class VariantPhases extends Phases {
  public override readonly turn: TurnPhase;
  public override readonly challenge: ChallengePhase;

  /** @composition */
  public readonly jumpIn: JumpInPhase;

  public constructor(board: FullBoard) {
    super(board);
    const { options } = board;
    const changesTurn = options.allowsFreePass || options.drawsUntilPlayable;
    const changesAnswer = options.allowsStacking || !options.allowsBluff || !options.takesBluffBack;
    this.turn = changesTurn ? new VariantTurnPhase(board, this, options) : new TurnPhase(board, this);
    this.challenge = changesAnswer ? new VariantChallengePhase(board, this) : new ChallengePhase(board, this);
    this.jumpIn = new JumpInPhase(board, this);
  }
}
