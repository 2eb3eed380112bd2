import { inject, injectable } from 'inversify';
import type { Decision, Situation } from '../../../../core/GameStrategy.js';
import { isPowerMove } from '../../Move.js';
import type { PookemonTypes } from '../../PookemonTypes.js';
import { PowerTrial } from './PowerTrial.js';
import { StrengthScore } from './StrengthScore.js';

/** How the computer uses powers: it tries each on each target, and takes the best for as long as one helps. */
@injectable()
export class PowerChooser {
  public constructor(@inject(StrengthScore) private readonly score: StrengthScore) {}

  /** `null` if no power is worth using now. */
  public choose({ view, moves, random }: Situation<PookemonTypes>): Decision<PookemonTypes> | null {
    const powers = moves.filter(isPowerMove);
    if (powers.length === 0) return null;
    const { move, gain } = new PowerTrial(view, this.score, random).best(powers);
    // A power waits for a pick, or a human has typed the start of one: there is nothing else to choose.
    if (powers.length === moves.length) return { move, reason: { kind: 'best-pick' } };
    return gain > 0 ? { move, reason: { kind: 'helpful-power' } } : null;
  }
}
