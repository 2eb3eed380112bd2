import type { Matchup } from '../cards/Element.js';
import type { Pokemon } from '../cards/Pokemon.js';
import type { Field } from './Field.js';

/**
 * Judges attacks: who may make one, on whom, and how hard it hits. It changes nothing.
 * The rest of the game asks it, so other rules of combat only take another referee.
 */
export class Referee {
  /** Each Pokémon attacks once a turn. */
  public isReady(attacker: Pokemon): boolean {
    return attacker.attacksMade === 0;
  }

  /** Any enemy on the field may be attacked. */
  public canReach(_attacker: Pokemon, _target: Pokemon): boolean {
    return true;
  }

  public hasTarget(attacker: Pokemon, enemies: Field): boolean {
    return enemies.slots.some((enemy) => enemy !== null && this.canReach(attacker, enemy));
  }

  public matchup(attacker: Pokemon, target: Pokemon): Matchup {
    return attacker.element.matchupAgainst(target.element);
  }

  public damage(attacker: Pokemon, target: Pokemon): number {
    return attacker.damageAgainst(target);
  }
}
