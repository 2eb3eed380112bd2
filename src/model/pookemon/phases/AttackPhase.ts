import { inject, injectable } from 'inversify';
import { itemAt } from '../../core/lists.js';
import type { Board } from '../Board.js';
import { MAX_FIELD_SLOTS } from '../figures.js';
import type { AttackMove, Move } from '../Move.js';
import { Phase } from '../Phase.js';
import { PowerReferee } from '../powers/PowerReferee.js';
import type { Refusal } from '../Refusal.js';
import { TurnPhase } from './TurnPhase.js';

const SLOTS = [...new Array<null>(MAX_FIELD_SLOTS).keys()];

// A move is only a value, so each is made once, and not for every list of legal moves.
const END_TURN: Move = Object.freeze({ kind: 'end-turn' });
const ATTACKS: readonly (readonly Move[])[] = SLOTS.map((attacker) =>
  SLOTS.map((target) => Object.freeze({ kind: 'attack', attacker, target })),
);

/**
 * @pattern State ConcreteState
 * Each Pokémon on the field may attack once, in any order, until none can or the player stops.
 */
@injectable()
export class AttackPhase extends TurnPhase {
  public readonly name: Phase = Phase.Attack;

  public constructor(@inject(PowerReferee) private readonly referee: PowerReferee) {
    super();
  }

  /**
   * @guard GameOver a player has no Pokémon left
   * @guard EndOfTurn nobody can attack
   */
  public advance(board: Board): Phase.Attack | Phase.EndOfTurn | Phase.GameOver {
    if (board.hasLoser()) return Phase.GameOver;
    const enemies = board.opponent.field.slots;
    const canAttack = board.active.field.slots.some(
      (ally) => ally?.canAttack() && enemies.some((enemy) => enemy && ally.canReach(enemy)),
    );
    return canAttack ? Phase.Attack : Phase.EndOfTurn;
  }

  /** The attacks in slot order, then the end of the turn. */
  public override legalMoves(board: Board): Move[] {
    const moves: Move[] = [];
    const allies = board.active.field.slots;
    const enemies = board.opponent.field.slots;
    for (let attacker = 0; attacker < allies.length; attacker++) {
      const ally = allies[attacker];
      if (!ally?.canAttack()) continue;
      for (let target = 0; target < enemies.length; target++) {
        const enemy = enemies[target];
        if (enemy && ally.canReach(enemy)) moves.push(itemAt(itemAt(ATTACKS, attacker), target));
      }
    }
    moves.push(END_TURN);
    return moves;
  }

  /** @guard EndOfTurn the player stops */
  public override play(move: Move, board: Board): Phase.Attack | Phase.EndOfTurn | Refusal {
    if (move.kind === 'attack') return this.attack(move, board) ?? Phase.Attack;
    if (move.kind !== 'end-turn') return this.refuse(move, board);
    board.events.notify({ kind: 'attacks-passed', seat: board.active.seat });
    return Phase.EndOfTurn;
  }

  private refuse(move: Move, board: Board): Refusal {
    if (move.kind === 'place') return { kind: 'placement-over' };
    if (move.kind === 'use-power') return this.referee.refuseLate(move, board);
    return { kind: move.kind === 'pick' ? 'nothing-to-pick' : 'no-move-expected' };
  }

  private attack(move: AttackMove, board: Board): Refusal | null {
    const attacker = board.active.field.at(move.attacker);
    if (attacker === null) return { kind: 'no-attacker', slot: move.attacker };
    if (!attacker.traits.canPlay()) return { kind: 'cannot-play', name: attacker.name };
    if (!attacker.canAttack()) return { kind: 'already-attacked', name: attacker.name };
    const target = board.opponent.field.at(move.target);
    if (target === null) return { kind: 'no-target', slot: move.target };
    if (!attacker.canReach(target))
      return { kind: 'out-of-reach', attacker: attacker.name, target: target.name };
    board.attack(attacker, target);
    return null;
  }
}
