import { injectable } from 'inversify';
import type { Tactic } from '../Reason.js';
import { PriorityStrategy } from './PriorityStrategy.js';
import type { Option } from './UnoStrategy.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Plays an action card or a wild card whenever it can, even a +4 that is a bluff.
 */
@injectable()
export class EffectsStrategy extends PriorityStrategy {
  public readonly tactic: Tactic = 'effects';

  public favourites(options: readonly Option[]): readonly Option[] {
    return options.filter(({ card }) => card.effect.leaves().length > 0);
  }

  protected override mayBluff(): boolean {
    return true;
  }
}
