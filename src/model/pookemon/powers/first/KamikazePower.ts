import type { Fighter } from '../Fighter.js';
import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';

/** Kamikaze: the user and an enemy are both eliminated. */
export class KamikazePower extends Power {
  public readonly name = 'kamikaze';
  public readonly questions: readonly Question[] = [Question.AN_ENEMY];

  public apply(use: PowerUse): void {
    use.board.eliminate(use.user.pokemon, use.board.active.seat);
    use.board.eliminate(use.target.pokemon, use.board.opponent.seat);
  }

  public override helps(enemy: Fighter, use: PowerUse): boolean {
    return enemy.pokemon.health > use.user.pokemon.health && use.board.active.survivors() > 1;
  }
}
