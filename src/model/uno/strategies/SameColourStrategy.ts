import { injectable } from 'inversify';
import { lowest } from '../../core/lists.js';
import type { Tactic } from '../Reason.js';
import type { UnoSeatView } from '../UnoSeatView.js';
import { PriorityStrategy } from './PriorityStrategy.js';
import type { Option } from './UnoStrategy.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Among the cards with the top card's colour, plays the one worth most points.
 */
@injectable()
export class SameColourStrategy extends PriorityStrategy {
  public readonly tactic: Tactic = 'same-colour';

  public favourites(options: readonly Option[], { top }: UnoSeatView): readonly Option[] {
    const matches = options.filter(({ card }) => card.colour === top.colour);
    return lowest(matches, ({ card }) => -card.points);
  }
}
