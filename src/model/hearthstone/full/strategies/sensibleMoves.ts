import type { Move } from '../Move.js';
import type { Side } from '../Side.js';

/** The moves that do something: neither the end of the turn, nor an attack by a minion that has no attack. */
export function sensibleMoves(moves: readonly Move[], { field }: Side): Move[] {
  return moves.filter((move) =>
    move.kind === 'attack' ? field[move.attacker]?.attack !== 0 : move.kind !== 'end-turn',
  );
}
