import type { DrawPhase } from '../../src/model/pookemon/phases/DrawPhase.js';
import { EndOfTurnPhase } from '../../src/model/pookemon/phases/EndOfTurnPhase.js';
import type { GameOverPhase } from '../../src/model/pookemon/phases/GameOverPhase.js';

/** Each Pokémon that did not attack regains 20, then the turn ends as usual. */
export class RestPhase extends EndOfTurnPhase {
  public override advance(): DrawPhase | GameOverPhase {
    for (const pokemon of this.board.active.field.pokemons()) {
      if (pokemon.attacksMade === 0) pokemon.changeHealth(20);
    }
    return super.advance();
  }
}
