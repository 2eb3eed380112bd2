import { injectable } from 'inversify';
import type { Tactic } from '../Reason.js';
import { PriorityStrategy } from './PriorityStrategy.js';
import type { Option } from './UnoStrategy.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Gives priority to nothing: plays any playable card.
 */
@injectable()
export class AnyCardStrategy extends PriorityStrategy {
  public readonly tactic: Tactic = 'any-card';

  public favourites(options: readonly Option[]): readonly Option[] {
    return options;
  }
}
