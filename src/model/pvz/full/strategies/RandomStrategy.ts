import { injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../core/GameStrategy.js';
import type { Move } from '../Move.js';
import type { PvzTypes } from '../PvzTypes.js';

/** It makes a move of the first of these kinds that it can, so it never shovels nor leaves a slot empty. */
const SENSIBLE: readonly Move['kind'][] = ['collect', 'plant', 'pick', 'begin', 'wait'];

/** The assignment's test mode: it collects every sun, and puts any plant that it can pay for on any tile. */
@injectable()
export class RandomStrategy implements GameStrategy<PvzTypes> {
  public decide({ moves, random }: Situation<PvzTypes>): Decision<PvzTypes> {
    const kind = SENSIBLE.find((sensible) => moves.some((move) => move.kind === sensible));
    const candidates = kind === undefined ? moves : moves.filter((move) => move.kind === kind);
    return { move: random.pick(candidates), reason: { kind: 'chance' } };
  }
}
