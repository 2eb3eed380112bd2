import type { Board } from '../Board.js';
import type { Pokemon } from '../Pokemon.js';

/** What a power is given to act on. Its user is on the active player's field. */
export interface PowerContext {
  readonly board: Board;
  readonly user: Pokemon;

  /** The first Pokémon picked. */
  readonly target: Pokemon;

  /** Those picked in answer to one of the power's selections, counted from 0. */
  picked(selection: number): readonly Pokemon[];
}
