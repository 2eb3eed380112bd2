import { inject, injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../core/GameStrategy.js';
import { itemAt } from '../../core/lists.js';
import { beats } from '../Affinity.js';
import type { AttackMove } from '../Move.js';
import type { PookemonTypes } from '../PookemonTypes.js';
import { isPowerMove, PowerChooser } from './powers/PowerChooser.js';
import { targetRank } from './targetRank.js';

/**
 * The computer of the assignment. It places in hand order and attacks in slot order. Its target is
 * 1. one over which the attacker has the advantage, if there is any;
 * 2. among those, one with the least health;
 * 3. among those, one at random.
 *
 * @pattern Strategy ConcreteStrategy
 * The default opponent, and the move that the prompt suggests to a human.
 */
@injectable()
export class ClassicStrategy implements GameStrategy<PookemonTypes> {
  public constructor(@inject(PowerChooser) private readonly powers: PowerChooser) {}

  public decide(situation: Situation<PookemonTypes>): Decision<PookemonTypes> {
    // The legal moves come in hand order and slot order, so the first one says what is next.
    const next = itemAt(situation.moves, 0);
    if (isPowerMove(next)) {
      const others = situation.moves.filter((move) => !isPowerMove(move));
      return this.powers.choose(situation) ?? this.decide({ ...situation, moves: others });
    }
    if (next.kind === 'attack') return this.attackWith(next.attacker, situation);
    return { move: next, reason: { kind: next.kind === 'place' ? 'hand-order' : 'no-attack-left' } };
  }

  private attackWith(
    slot: number,
    { view, moves, random }: Situation<PookemonTypes>,
  ): Decision<PookemonTypes> {
    const attacker = view.ally(slot);
    // `lowest`, written out: a simulation comes here for most of its moves, and this spares it a filtered list.
    let best: AttackMove[] = [];
    let bestRank = Infinity;
    for (const move of moves) {
      if (move.kind !== 'attack' || move.attacker !== slot) break; // The attacks of one slot come together.
      const rank = targetRank(attacker, view.enemy(move.target));
      if (rank === bestRank) best.push(move);
      if (rank >= bestRank) continue;
      best = [move];
      bestRank = rank;
    }
    const isTied = best.length > 1;
    const move = isTied ? random.pick(best) : itemAt(best, 0);
    const hasAdvantage = beats(attacker.affinity, view.enemy(move.target).affinity);
    return { move, reason: { kind: 'weakest-target', hasAdvantage, isTied } };
  }
}
