import { inject, injectable } from 'inversify';
import { Chance } from '../../core/Chance.js';
import type { ReadonlyPokemon } from '../cards/ReadonlyPokemon.js';
import type { PlayerStrategy } from './PlayerStrategy.js';
import type { Target } from './Target.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Leaves every choice to chance: it plays for a human who types an empty line.
 */
@injectable()
export class RandomStrategy implements PlayerStrategy {
  public constructor(@inject(Chance) private readonly chance: Chance) {}

  public chooseCard(hand: readonly ReadonlyPokemon[]): number {
    return this.chance.between(0, hand.length - 1);
  }

  public chooseAttacker(attackers: readonly ReadonlyPokemon[]): number {
    return this.chance.between(0, attackers.length - 1);
  }

  public chooseTarget(targets: readonly Target[]): Target {
    return this.chance.pick(targets);
  }
}
