import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { EtherEffect } from './EtherEffect.js';

/** Affinité Ether: an ally's element becomes Ether, which beats every other. */
export class EtherAffinityPower extends Power {
  public readonly name = 'ether-affinity';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public apply(use: PowerUse): void {
    use.target.bear(new EtherEffect(use.target.traits));
  }
}
