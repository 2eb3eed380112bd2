import { inject, injectable } from 'inversify';
import { BOARD, type Board } from '../table/Board.js';
import { CatchPhase } from './CatchPhase.js';
import { ChallengePhase } from './ChallengePhase.js';
import { DealPhase } from './DealPhase.js';
import { DrawnPhase } from './DrawnPhase.js';
import { EffectPhase } from './EffectPhase.js';
import { EndOfTurnPhase } from './EndOfTurnPhase.js';
import { FirstColourPhase } from './FirstColourPhase.js';
import { GameOverPhase } from './GameOverPhase.js';
import { ScoringPhase } from './ScoringPhase.js';
import { TurnPhase } from './TurnPhase.js';

/** The phases of one game. Each finds its successor here, so none has to build another. */
@injectable()
export class Phases {
  /** @composition */
  public readonly deal: DealPhase;

  /** @composition */
  public readonly firstColour: FirstColourPhase;

  /** @composition */
  public readonly turn: TurnPhase;

  /** @composition */
  public readonly drawn: DrawnPhase;

  /** @composition */
  public readonly catch: CatchPhase;

  /** @composition */
  public readonly challenge: ChallengePhase;

  /** @composition */
  public readonly effect: EffectPhase;

  /** @composition */
  public readonly endOfTurn: EndOfTurnPhase;

  /** @composition */
  public readonly scoring: ScoringPhase;

  /** @composition */
  public readonly gameOver: GameOverPhase;

  public constructor(@inject(BOARD) board: Board) {
    this.deal = new DealPhase(board, this);
    this.firstColour = new FirstColourPhase(board, this);
    this.turn = new TurnPhase(board, this);
    this.drawn = new DrawnPhase(board, this);
    this.catch = new CatchPhase(board, this);
    this.challenge = new ChallengePhase(board, this);
    this.effect = new EffectPhase(board, this);
    this.endOfTurn = new EndOfTurnPhase(board, this);
    this.scoring = new ScoringPhase(board, this);
    this.gameOver = new GameOverPhase(board, this);
  }
}
