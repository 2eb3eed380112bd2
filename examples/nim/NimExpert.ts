import type { Decision, GameStrategy, Situation } from 'pookemon';
import type { NimTypes } from './NimTypes.js';

/** Whoever is left rows whose exclusive or is 0 cannot win, so it leaves such rows whenever it can. */
export class NimExpert implements GameStrategy<NimTypes> {
  public decide({ view, moves, random }: Situation<NimTypes>): Decision<NimTypes> {
    const xor = view.rows.reduce((total, left) => total ^ left, 0);
    const winning = moves.find(
      ({ row, count }) => (view.rows[row] ?? 0) - count === ((view.rows[row] ?? 0) ^ xor),
    );
    return { move: winning ?? random.pick(moves), reason: winning ? 'XOR = 0' : 'XOR ≠ 0' };
  }
}
