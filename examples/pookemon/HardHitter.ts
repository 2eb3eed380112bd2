// pookemon simulate --players ./HardHitter.ts,classic
import { type Decision, type GameStrategy, lowest, type Situation } from 'pookemon';
import type { Move, PookemonSeatView, PookemonTypes } from 'pookemon/pookemon';

/** Places its strongest cards, and attacks where the fewest blows are needed. */
export default class HardHitter implements GameStrategy<PookemonTypes> {
  public decide({ view, moves, random }: Situation<PookemonTypes>): Decision<PookemonTypes> {
    const best = lowest(moves, (move) => -this.score(move, view));
    return { move: random.pick(best), reason: 'Nothing else hits harder.' };
  }

  private score(move: Move, view: PookemonSeatView): number {
    if (move.kind === 'place') return view.hand.find(({ name }) => name === move.name)?.attack ?? 0;
    if (move.kind === 'attack') {
      const target = view.enemy(move.target);
      return view.ally(move.attacker).damageAgainst(target) / target.health;
    }
    return move.kind === 'end-turn' ? -1 : -2; // Any other move, such as a power, only if there is no choice.
  }
}
