import { injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../core/GameStrategy.js';
import { itemAt } from '../../../core/lists.js';
import type { HearthstoneTypes } from '../HearthstoneTypes.js';
import { sensibleMoves } from './sensibleMoves.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Plays any card, power or attack at any target, until none is left: the baseline that others must beat.
 */
@injectable()
export class RandomStrategy implements GameStrategy<HearthstoneTypes> {
  public decide({ view, moves, random }: Situation<HearthstoneTypes>): Decision<HearthstoneTypes> {
    const sensible = sensibleMoves(moves, view.ally);
    // The end of the turn is the last of the legal moves.
    const move = sensible.length > 0 ? random.pick(sensible) : itemAt(moves, moves.length - 1);
    return { move, reason: { kind: 'chance' } };
  }
}
