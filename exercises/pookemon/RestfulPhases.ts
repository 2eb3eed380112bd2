import type { DrawPhase } from '../../src/model/pookemon/phases/DrawPhase.js';
import { EndOfTurnPhase } from '../../src/model/pookemon/phases/EndOfTurnPhase.js';
import type { GameOverPhase } from '../../src/model/pookemon/phases/GameOverPhase.js';
import { Phases } from '../../src/model/pookemon/phases/Phases.js';
import type { Board } from '../../src/model/pookemon/table/Board.js';

/** Each Pokémon that did not attack regains 20, then the turn ends as usual. */
class RestPhase extends EndOfTurnPhase {
  public override advance(): DrawPhase | GameOverPhase {
    for (const pokemon of this.board.active.field.pokemons()) {
      if (pokemon.attacksMade === 0) pokemon.changeHealth(20);
    }
    return super.advance();
  }
}

export class RestfulPhases extends Phases {
  public override readonly endOfTurn: EndOfTurnPhase;

  public constructor(board: Board) {
    super(board);
    this.endOfTurn = new RestPhase(board, this);
  }
}
