import { inject, injectable } from 'inversify';
import { ORIGINAL_TURN_LIMIT } from '../../figures.js';
import { type Features, featuresOf } from './features.js';
import type { Position } from './Position.js';
import { type Stance, WEIGHTS, type Weights } from './Weights.js';

/** How good it would be to end the turn in a position: the sum of its features, each times its weight. */
@injectable()
export class PositionScore {
  public constructor(@inject(WEIGHTS) private readonly weights: Weights) {}

  /** Only the difference between two scores means anything. */
  public of(position: Position): number {
    const features = featuresOf(position);

    // Two Warriors could gain armour for ever. Where the real game would be drawn, the expert stops protecting itself.
    if (position.turn > ORIGINAL_TURN_LIMIT)
      return this.sum({ ...features, ownLife: 0, danger: 0 }, 'attack');

    // The Warrior's cards are too weak to rule the field: it attacks or holds, whichever promises more.
    return position.ally.hero === 'warrior'
      ? Math.max(this.sum(features, 'attack'), this.sum(features, 'hold'))
      : this.sum(features, 'control');
  }

  private sum(features: Features, stance: Stance): number {
    let sum = this.weights.start[stance];
    let name: keyof Features;
    for (name in features) sum += this.weights[name][stance] * features[name];
    return sum;
  }
}
