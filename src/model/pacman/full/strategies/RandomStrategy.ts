import { injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../core/GameStrategy.js';
import { COMPASS } from '../../maze/Direction.js';
import type { PacManTypes } from '../PacManTypes.js';

/** Takes any exit but the way back, so that he at least gets about. */
@injectable()
export class RandomStrategy implements GameStrategy<PacManTypes> {
  public decide({ view, moves, random }: Situation<PacManTypes>): Decision<PacManTypes> {
    const back = COMPASS[view.board.pacMan.direction].opposite;
    const onward = moves.filter((move) => move.kind !== 'steer' || move.direction !== back);
    return { move: random.pick(onward.length > 0 ? onward : moves), reason: { kind: 'at-random' } };
  }
}
