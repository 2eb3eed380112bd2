import type { Phases } from '../../src/model/pookemon/phases/Phases.js';
import type { Board } from '../../src/model/pookemon/table/Board.js';
import { RestfulPhases } from './RestfulPhases.js';

/** The phases of a game in which a Pokémon that does not attack gets some health back. */
export function createRestfulPhases(board: Board): Phases {
  return new RestfulPhases(board);
}
