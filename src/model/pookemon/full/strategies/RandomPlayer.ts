import { injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../core/GameStrategy.js';
import type { PookemonTypes } from '../PookemonTypes.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Plays any legal move, powers included, but never gives up an attack: the baseline that others must beat.
 */
@injectable()
export class RandomPlayer implements GameStrategy<PookemonTypes> {
  public decide({ moves, random }: Situation<PookemonTypes>): Decision<PookemonTypes> {
    const sensible = moves.filter((move) => move.kind !== 'end-turn');
    return { move: random.pick(sensible.length > 0 ? sensible : moves), reason: { kind: 'chance' } };
  }
}
