import type { ServiceIdentifier } from 'inversify';
import type { State } from '../../../patterns/state/State.js';
import type { GameResult } from '../../core/GameResult.js';
import type { Move } from '../Move.js';
import type { Refusal } from '../Refusal.js';
import type { Status } from '../Status.js';
import type { Player } from './Player.js';

/**
 * A state keeps no data, so one set serves every player. By default it accepts no move.
 *
 * @pattern State State
 * A player plays or waits: each state accepts its own moves and chooses the state that follows.
 */
export abstract class PlayerState implements State<Status> {
  public abstract readonly name: Status;

  /** Does what needs no decision, and names the next state: this same one if there is nothing to do. */
  public abstract advance(player: Player): Status;

  public legalMoves(_player: Player): Move[] {
    return [];
  }

  /** Why this move is illegal now, or `null` if it is legal. Changes nothing. */
  public refusalOf(_move: Move, _player: Player): Refusal | null {
    return { kind: 'no-move-expected' };
  }

  /** Plays a legal move, and names the next state. */
  public play(_move: Move, _player: Player): Status {
    return this.name;
  }

  public result(_player: Player): GameResult | null {
    return null;
  }
}

export const PLAYER_STATE: ServiceIdentifier<PlayerState> = Symbol.for('PlayerState');
