import type { Seat } from '../../../../core/Seat.js';
import type { TurnBasedGame } from '../../../../core/TurnBasedGame.js';
import type { ReadonlyCard } from '../../../cards/Card.js';
import type { HearthstoneTypes } from '../../HearthstoneTypes.js';
import type { Move } from '../../Move.js';
import type { Side } from '../../Side.js';
import { sensibleMoves } from '../sensibleMoves.js';

/** A moment of an imagined game, seen by the seat that is thinking. The game itself says what each move does. */
export class Position {
  public readonly turn: number;
  public readonly ally: Side;
  public readonly enemy: Side;
  public readonly hand: readonly ReadonlyCard[];
  private successors: Map<Move, Position> | undefined;
  private legalMoves: readonly Move[] | undefined;

  public constructor(
    private readonly game: TurnBasedGame<HearthstoneTypes>,
    private readonly seat: Seat,
  ) {
    const view = game.viewFor(seat);
    this.turn = view.turn;
    this.ally = view.side(seat);
    this.enemy = view.side(1 - seat);
    this.hand = view.hand;
  }

  /** All that is worth trying without ending the turn. */
  public get moves(): readonly Move[] {
    this.legalMoves ??= sensibleMoves(this.game.legalMoves(), this.ally);
    return this.legalMoves;
  }

  public isWon(): boolean {
    return this.game.result()?.winner === this.seat;
  }

  /** The attack of the minions that have yet to strike this turn. */
  public readyAttack(): number {
    return this.ally.field.reduce((sum, minion) => sum + (minion.canAttack() ? minion.attack : 0), 0);
  }

  /** Where a move leads. Each is played once, on a copy, however often it is asked for. */
  public after(move: Move): Position {
    this.successors ??= new Map();
    const known = this.successors.get(move);
    if (known !== undefined) return known;
    const copy = this.game.copy();
    copy.play(move);
    const next = new Position(copy, this.seat);
    this.successors.set(move, next);
    return next;
  }
}
