import type { ReadonlyCard } from '../cards/ReadonlyCard.js';
import type { Alternative } from '../players/Player.js';
import type { Refusal } from '../Refusal.js';
import { CardPhase } from './CardPhase.js';
import type { EndOfTurnPhase } from './EndOfTurnPhase.js';
import type { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * The card just drawn may be played or kept, and no other. Nobody is asked when there is no choice.
 */
export class DrawnPhase extends CardPhase {
  /** @guard EndOfTurn carte injouable */
  public advance(): DrawnPhase | EndOfTurnPhase {
    return this.refusalOf(this.actor.hand.last) === null ? this : this.keep();
  }

  public override refusalOf(card: ReadonlyCard): Refusal | null {
    const drawn = this.actor.hand.last;
    return card.name === drawn.name ? super.refusalOf(card) : { kind: 'only-drawn-card', card: drawn.name };
  }

  public keep(): EndOfTurnPhase {
    this.board.announce({ kind: 'passed', seat: this.actor.seat, hasDrawn: true });
    return this.phases.endOfTurn;
  }

  protected alternative(): Alternative {
    return 'keep';
  }

  protected playNoCard(): RoundPhase {
    return this.keep();
  }
}
