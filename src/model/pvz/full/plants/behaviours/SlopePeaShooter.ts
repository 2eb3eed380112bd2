import { PeaShooter } from '../../../plants/PeaShooter.js';
import type { FullPlant } from '../../garden/FullPlant.js';

/** Low on the roof, it fires at no zombie that the slope hides. */
export class SlopePeaShooter extends PeaShooter {
  protected override furthestTarget({ x, column, game }: FullPlant): number {
    return x + game.lawn.rangeFrom(column);
  }
}
