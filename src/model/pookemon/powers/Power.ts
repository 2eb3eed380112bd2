import type { Board } from '../Board.js';
import type { Pokemon } from '../Pokemon.js';
import type { PowerContext } from './PowerContext.js';
import type { Selection } from './Selection.js';

export type Frequency = 'once' | 'each-turn';

/** A power says what its user must pick, and what then happens. It keeps no data, so one serves every match. */
export abstract class Power {
  public readonly frequency: Frequency = 'once';

  /** In the order in which they are asked. */
  public abstract readonly selections: readonly Selection[];

  /** A condition of its own, apart from having something to pick. */
  public isPossible(_board: Board, _user: Pokemon): boolean {
    return true;
  }

  public abstract apply(context: PowerContext): void;
}
