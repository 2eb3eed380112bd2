import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import type { AttackMove, Move } from '../Move.js';
import { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';
import { TurnPhase } from './TurnPhase.js';

/**
 * @pattern State ConcreteState
 * Each Pokémon on the field may attack once, in any order, until none can or the player stops.
 */
@injectable()
export class AttackPhase extends TurnPhase {
  public readonly name: Phase = Phase.Attack;

  /**
   * @guard GameOver a player has no Pokémon left
   * @guard EndOfTurn nobody can attack
   */
  public advance(board: Board): Phase.Attack | Phase.EndOfTurn | Phase.GameOver {
    if (board.hasLoser()) return Phase.GameOver;
    const hasAttacker = board.active.field.slots.some((pokemon) => pokemon?.canAttack());
    return hasAttacker && !board.opponent.field.isEmpty() ? Phase.Attack : Phase.EndOfTurn;
  }

  /** The attacks in slot order, then the end of the turn. */
  public override legalMoves(board: Board): Move[] {
    const moves: Move[] = [];
    const allies = board.active.field.slots;
    const enemies = board.opponent.field.slots;
    for (let attacker = 0; attacker < allies.length; attacker++) {
      if (!allies[attacker]?.canAttack()) continue;
      for (let target = 0; target < enemies.length; target++) {
        if (enemies[target]) moves.push({ kind: 'attack', attacker, target });
      }
    }
    moves.push({ kind: 'end-turn' });
    return moves;
  }

  /** @guard EndOfTurn the player stops */
  public override play(move: Move, board: Board): Phase.Attack | Phase.EndOfTurn | Refusal {
    if (move.kind === 'attack') return this.attack(move, board) ?? Phase.Attack;
    if (move.kind !== 'end-turn') return { kind: 'placement-over' };
    board.events.notify({ kind: 'attacks-passed', seat: board.active.seat });
    return Phase.EndOfTurn;
  }

  private attack(move: AttackMove, board: Board): Refusal | null {
    const attacker = board.active.field.at(move.attacker);
    if (attacker === null) return { kind: 'no-attacker', slot: move.attacker };
    if (!attacker.canAttack()) return { kind: 'already-attacked', name: attacker.name };
    const target = board.opponent.field.at(move.target);
    if (target === null) return { kind: 'no-target', slot: move.target };
    board.attack(attacker, target);
    return null;
  }
}
