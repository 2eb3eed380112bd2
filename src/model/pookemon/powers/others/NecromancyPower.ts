import type { Fighter } from '../Fighter.js';
import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { Zone } from '../Zone.js';

/** Nécromancie: the user is eliminated, and a Pokémon of its side's discard pile takes its slot. */
export class NecromancyPower extends Power {
  public readonly name = 'necromancy';
  public readonly questions: readonly Question[] = [new Question(Zone.DISCARD)];

  /** There must be a slot left to take. */
  public override isPossible(use: PowerUse): boolean {
    return !use.user.traits.holdsSlot();
  }

  public apply(use: PowerUse): void {
    const player = use.board.active;
    const slot = player.field.slotOf(use.user.pokemon);
    use.board.eliminate(use.user.pokemon, player.seat);

    const revived = use.target.pokemon;
    revived.changeHealth(revived.maxHealth);
    revived.rest();
    player.discard.remove(revived);
    player.field.place(revived, slot);
  }

  public override helps(fallen: Fighter, use: PowerUse): boolean {
    return fallen.pokemon.maxHealth > 2 * use.user.pokemon.health;
  }
}
