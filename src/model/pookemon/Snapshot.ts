import type { RandomState } from '../core/Random.js';
import type { Seat } from '../core/Seat.js';
import type { Affinity } from './Affinity.js';
import type { Phase } from './Phase.js';

export type PokemonSnapshot = Readonly<{
  name: string;
  affinity: Affinity;
  attack: number;
  maxHealth: number;
  health: number;

  /** During its owner's latest turn. */
  attacksMade: number;
}>;

export type PlayerSnapshot = Readonly<{
  field: readonly (PokemonSnapshot | null)[];
  hand: readonly PokemonSnapshot[];

  /** From the top card down. */
  deck: readonly PokemonSnapshot[];
  discard: readonly PokemonSnapshot[];
}>;

export type BoardSnapshot = Readonly<{
  turn: number;
  activeSeat: Seat;
  firstSeat: Seat;
  lastEliminationTurn: number;
  attacks: number;
  players: readonly PlayerSnapshot[];
  random: RandomState;
}>;

/**
 * @pattern Memento Memento
 * The whole game as plain data: a save, an undo and a replay all start from one.
 */
export type Snapshot = BoardSnapshot & Readonly<{ phase: Phase }>;
