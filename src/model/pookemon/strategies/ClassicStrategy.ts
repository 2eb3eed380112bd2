import { inject, injectable } from 'inversify';
import { Chance } from '../../core/Chance.js';
import type { PlayerStrategy } from './PlayerStrategy.js';
import type { Target } from './Target.js';

/**
 * It places in hand order and attacks in slot order. Its target is
 * 1. one over which the attacker has the advantage, if there is any;
 * 2. among those, one with the least health;
 * 3. among those, one at random.
 *
 * @pattern Strategy ConcreteStrategy
 * The computer that the subject describes.
 */
@injectable()
export class ClassicStrategy implements PlayerStrategy {
  public constructor(@inject(Chance) private readonly chance: Chance) {}

  public chooseCard(): number {
    return 0;
  }

  public chooseAttacker(): number {
    return 0;
  }

  public chooseTarget(targets: readonly Target[]): Target {
    return this.atRandom(this.weakest(this.withAdvantage(targets)));
  }

  private withAdvantage(targets: readonly Target[]): readonly Target[] {
    const favourable = targets.filter((target) => target.matchup === 'advantage');
    return favourable.length > 0 ? favourable : targets;
  }

  private weakest(targets: readonly Target[]): readonly Target[] {
    return targets.filter((target) => targets.every((other) => target.health <= other.health));
  }

  private atRandom(targets: readonly Target[]): Target {
    return this.chance.pick(targets);
  }
}
