import type { HeroPower } from '../../heroes/HeroPower.js';
import { Mage } from '../../heroes/Mage.js';
import { OriginalFireball } from './OriginalFireball.js';

export class OriginalMage extends Mage {
  public override createPower(): HeroPower {
    return new OriginalFireball();
  }
}
