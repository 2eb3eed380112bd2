import { IllegalMove } from '../IllegalMove.js';
import type { Alternative } from '../players/Player.js';
import { CardPhase } from './CardPhase.js';
import type { DrawnPhase } from './DrawnPhase.js';
import type { EndOfTurnPhase } from './EndOfTurnPhase.js';
import type { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * The player plays a card or draws. Passing is for one who can do neither.
 */
export class TurnPhase extends CardPhase {
  public advance(): this {
    return this;
  }

  public mayDraw(): boolean {
    return this.board.canDraw();
  }

  public mayPass(): boolean {
    return !this.mayDraw() && this.playableCards().length === 0;
  }

  public draw(): DrawnPhase {
    this.board.draw();
    return this.phases.drawn;
  }

  /** @guard EndOfTurn rien à jouer ni à piocher */
  public pass(): EndOfTurnPhase {
    this.board.pass();
    return this.phases.endOfTurn;
  }

  protected alternative(): Alternative | null {
    if (this.mayDraw()) return 'draw';
    return this.mayPass() ? 'pass' : null;
  }

  protected playNoCard(): RoundPhase {
    if (this.mayDraw()) return this.draw();
    if (this.mayPass()) return this.pass();
    throw new IllegalMove({ kind: 'must-play' });
  }
}
