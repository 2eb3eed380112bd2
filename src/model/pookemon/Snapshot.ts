import type { RandomState } from '../core/Random.js';
import type { Seat } from '../core/Seat.js';
import type { Affinity } from './Affinity.js';
import type { Phase } from './Phase.js';
import type { BorneEffect } from './powers/effects/catalogue.js';
import type { HeldPower } from './powers/HeldPower.js';
import type { PendingPower } from './powers/PendingPower.js';

export type PokemonSnapshot = Readonly<{
  name: string;

  /** The one that it was born with. */
  affinity: Affinity;
  attack: number;
  maxHealth: number;
  health: number;

  /** During its owner's latest turn. */
  attacksMade: number;
  power?: HeldPower;

  /** The oldest first. */
  effects?: readonly BorneEffect[];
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

  /** The powers that a card of this game may hold. Both players know this list. */
  powers?: readonly string[];
  pending?: PendingPower;
}>;

/**
 * @pattern Memento Memento
 * The whole game as plain data: a save, an undo and a replay all start from one.
 */
export type Snapshot = BoardSnapshot & Readonly<{ phase: Phase }>;
