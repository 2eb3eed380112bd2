import type { ServiceIdentifier } from 'inversify';
import type { State } from '../../../patterns/state/State.js';
import type { GameResult } from '../../core/GameResult.js';
import type { GameManager } from '../garden/GameManager.js';
import type { Move } from '../Move.js';
import type { Phase } from '../Phase.js';
import type { Refusal } from '../Refusal.js';

/**
 * A phase keeps no data, so one set of phases serves every match. By default time stands still in it, and it
 * accepts no move.
 *
 * @pattern State State
 * Each phase, from the menus to the ending, accepts its own moves and chooses the phase that follows.
 */
export abstract class GamePhase implements State<Phase> {
  public abstract readonly name: Phase;

  /** Lets a tick pass, and names the next phase. */
  public tick(_game: GameManager): Phase {
    return this.name;
  }

  /** The moves among which a strategy chooses now. */
  public choices(_game: GameManager): Move[] {
    return [];
  }

  /** Why this move cannot be played now, or `null` if it can. Asking changes nothing. */
  public refusalOf(_move: Move, _game: GameManager): Refusal | null {
    return { kind: 'not-now' };
  }

  /** Plays a move that it does not refuse, and names the next phase. */
  public play(_move: Move, _game: GameManager): Phase {
    return this.name;
  }

  public result(_game: GameManager): GameResult | null {
    return null;
  }
}

export const GAME_PHASE: ServiceIdentifier<GamePhase> = Symbol.for('GamePhase');
