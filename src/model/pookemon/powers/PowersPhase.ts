import { inject, injectable } from 'inversify';
import type { Board } from '../Board.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import { AttackPhase } from '../phases/AttackPhase.js';
import { TurnPhase } from '../phases/TurnPhase.js';
import type { Refusal } from '../Refusal.js';
import { PowerReferee } from './PowerReferee.js';
import { PowerUse } from './PowerUse.js';

/**
 * A player may attack instead, so it asks `AttackPhase` about those moves rather than restate their rules.
 *
 * @pattern State ConcreteState
 * Each Pokémon on the field may use its power, in any order, until the first attack closes the powers.
 */
@injectable()
export class PowersPhase extends TurnPhase {
  public readonly name: Phase = Phase.Powers;

  public constructor(
    @inject(PowerReferee) private readonly referee: PowerReferee,
    @inject(AttackPhase) private readonly attacks: AttackPhase,
  ) {
    super();
  }

  /**
   * @guard GameOver a player has no Pokémon left
   * @guard Attack no power is usable
   */
  public advance(board: Board): Phase.Powers | Phase.Attack | Phase.GameOver {
    if (board.hasLoser()) return Phase.GameOver;
    return this.referee.allowsAny(board) ? Phase.Powers : Phase.Attack;
  }

  /** The powers, then the attacks, then the end of the turn. */
  public override legalMoves(board: Board): Move[] {
    return [...this.referee.legalMoves(board), ...this.attacks.legalMoves(board)];
  }

  /**
   * @guard Picking the power needs more picks
   * @guard Attack first attack
   * @guard EndOfTurn the player stops
   */
  public override play(
    move: Move,
    board: Board,
  ): Phase.Powers | Phase.Picking | Phase.Attack | Phase.EndOfTurn | Refusal {
    if (move.kind !== 'use-power') return this.attacks.play(move, board);
    const use = this.referee.begin(move.user, board);
    if (!(use instanceof PowerUse)) return use;
    return use.answer(move.target) ?? (use.proceed() ? Phase.Powers : Phase.Picking);
  }
}
