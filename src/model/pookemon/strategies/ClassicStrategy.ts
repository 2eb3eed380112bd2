import { inject, injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../core/GameStrategy.js';
import { itemAt } from '../../core/lists.js';
import type { AttackMove } from '../Move.js';
import type { PookemonTypes } from '../PookemonTypes.js';
import { occupantOf } from '../Side.js';
import { targetRank } from './targetRank.js';
import type { PositionScore } from './powers/PositionScore.js';
import { PowerTrial } from './powers/PowerTrial.js';
import { StrengthScore } from './powers/StrengthScore.js';

/**
 * The computer of the assignment. It places in hand order and attacks in slot order. Its target is
 * 1. one over which the attacker has the advantage, if there is any;
 * 2. among those, one with the least health;
 * 3. among those, one at random.
 *
 * Before it attacks, it imagines each power on each target, and uses the best for as long as one raises its score.
 *
 * @pattern Strategy ConcreteStrategy
 * The default opponent, and the move that the prompt suggests to a human.
 */
@injectable()
export class ClassicStrategy implements GameStrategy<PookemonTypes> {
  public constructor(@inject(StrengthScore) private readonly score: PositionScore) {}

  public decide(situation: Situation<PookemonTypes>): Decision<PookemonTypes> {
    // The legal moves come in hand order and slot order, so the first one says what is next.
    const next = itemAt(situation.moves, 0);
    if (next.kind === 'use-power' || next.kind === 'pick') return this.considerPowers(situation);
    if (next.kind === 'attack') return this.attackWith(next.attacker, situation);
    return { move: next, reason: { kind: next.kind === 'place' ? 'hand-order' : 'no-attack-left' } };
  }

  private considerPowers({ view, moves, random }: Situation<PookemonTypes>): Decision<PookemonTypes> {
    const powers = moves.filter(({ kind }) => kind === 'use-power' || kind === 'pick');
    const others = moves.slice(powers.length);
    const { move, gain } = new PowerTrial(view, this.score, random).best(powers);
    if (others.length === 0) return { move, reason: { kind: 'best-pick' } };
    return gain > 0
      ? { move, reason: { kind: 'helpful-power' } }
      : this.decide({ view, moves: others, random });
  }

  private attackWith(
    slot: number,
    { view, moves, random }: Situation<PookemonTypes>,
  ): Decision<PookemonTypes> {
    const { allies, enemies } = view;
    const attacker = occupantOf(allies, slot);
    let best: AttackMove[] = [];
    let bestRank = Infinity;
    for (const move of moves) {
      if (move.kind !== 'attack' || move.attacker !== slot) break; // The attacks of one slot come together.
      const rank = targetRank(attacker, occupantOf(enemies, move.target));
      if (rank === bestRank) best.push(move);
      if (rank >= bestRank) continue;
      best = [move];
      bestRank = rank;
    }
    const isTied = best.length > 1;
    const move = isTied ? random.pick(best) : itemAt(best, 0);
    const hasAdvantage = attacker.matchupAgainst(occupantOf(enemies, move.target)) === 'advantage';
    return { move, reason: { kind: 'weakest-target', hasAdvantage, isTied } };
  }
}
