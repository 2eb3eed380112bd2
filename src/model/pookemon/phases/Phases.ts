import { inject, injectable } from 'inversify';
import { Board } from '../table/Board.js';
import { AttackPhase } from './AttackPhase.js';
import { DealPhase } from './DealPhase.js';
import { DrawPhase } from './DrawPhase.js';
import { EndOfTurnPhase } from './EndOfTurnPhase.js';
import { GameOverPhase } from './GameOverPhase.js';
import { OpeningPhase } from './OpeningPhase.js';
import { PlacementPhase } from './PlacementPhase.js';

/** The phases of one game. Each finds its successor here, so none has to build another. */
@injectable()
export class Phases {
  /** @composition */
  public readonly deal: DealPhase;
  /** @composition */
  public readonly opening: OpeningPhase;
  /** @composition */
  public readonly draw: DrawPhase;
  /** @composition */
  public readonly placement: PlacementPhase;
  /** @composition */
  public readonly attack: AttackPhase;
  /** @composition */
  public readonly endOfTurn: EndOfTurnPhase;
  /** @composition */
  public readonly gameOver: GameOverPhase;

  public constructor(@inject(Board) board: Board) {
    this.deal = new DealPhase(board, this);
    this.opening = new OpeningPhase(board, this);
    this.draw = new DrawPhase(board, this);
    this.placement = new PlacementPhase(board, this);
    this.attack = new AttackPhase(board, this);
    this.endOfTurn = new EndOfTurnPhase(board, this);
    this.gameOver = new GameOverPhase(board, this);
  }
}
