import { Random } from '../../../model/core/Random.js';
import type { TurnBasedGame } from '../../../model/core/TurnBasedGame.js';
import type { Move } from '../../../model/pookemon/full/Move.js';
import type { PookemonSeatView } from '../../../model/pookemon/full/PookemonSeatView.js';
import type { PookemonTypes } from '../../../model/pookemon/full/PookemonTypes.js';

/** The moves read so far on one line. They are tried on an imagined game, where the next words find their meaning. */
export class TypedTurn {
  public readonly moves: Move[] = [];
  public isRefused = false;
  private readonly trial: TurnBasedGame<PookemonTypes> = this.seen.imagine(Random.fromSeed(0));

  public constructor(
    /** The board that the player saw when typing. */
    public readonly seen: PookemonSeatView,
  ) {}

  public get view(): PookemonSeatView {
    return this.moves.length === 0 ? this.seen : this.trial.viewFor(this.seen.audience);
  }

  public get legalMoves(): readonly Move[] {
    return this.isOver() ? [] : this.trial.legalMoves();
  }

  public isOver(): boolean {
    const { turn, seatToAct } = this.view;
    return this.trial.result() !== null || turn !== this.seen.turn || seatToAct !== this.seen.seatToAct;
  }

  /** Whether the enemy that the player saw on this slot has fallen to an earlier move of the line. */
  public hasFallen(slot: number): boolean {
    return Boolean(this.seen.enemies[slot]) && !this.view.side(1 - this.seen.seatToAct).field[slot];
  }

  public isSwept(): boolean {
    const { enemies } = this.seen;
    return enemies.some(Boolean) && enemies.every((enemy, slot) => !enemy || this.hasFallen(slot));
  }

  public attackWithAll(target: number): void {
    const attack = this.legalMoves.find((move) => move.kind === 'attack' && move.target === target);
    if (attack === undefined) return;
    this.add(attack);
    this.attackWithAll(target);
  }

  public add(move: Move): void {
    this.moves.push(move);
    this.isRefused ||= this.trial.play(move) !== null;
  }
}
