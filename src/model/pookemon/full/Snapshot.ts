import type { RandomState } from '../../core/Random.js';
import type { Seat } from '../../core/Seat.js';
import type { PowerStatus } from '../powers/HeldPower.js';
import type { Affinity } from './Affinity.js';
import type { Answer } from './Move.js';
import type { Phase } from './Phase.js';
import type { EffectName } from './powers/effectCatalogue.js';

export const POWER_STATUSES: readonly PowerStatus[] = ['unspent', 'spent', 'dormant'];

/** `usesMade` is during its owner's latest turn. */
export type PowerSnapshot = Readonly<{ name: string; status: PowerStatus; usesMade: number }>;

export function unspent(name: string): PowerSnapshot {
  return { name, status: 'unspent', usesMade: 0 };
}

export type EffectSnapshot = Readonly<{
  name: EffectName;
  /** It ends with this turn. Without one, it lasts as long as its bearer. */
  lastTurn?: number;
  /** The enemy that it is about. It ends when that one is eliminated. */
  against?: string;
}>;

/** A power whose picks are not all made. `user` is a slot of the active player. */
export type PendingPower = Readonly<{ user: number; answers: readonly Answer[] }>;

export type PokemonSnapshot = Readonly<{
  name: string;

  /** The one that it was born with. */
  affinity: Affinity;
  attack: number;
  maxHealth: number;
  health: number;

  /** During its owner's latest turn. */
  attacksMade: number;
  power?: PowerSnapshot;

  /** The oldest first. */
  effects?: readonly EffectSnapshot[];
}>;

export type PlayerSnapshot = Readonly<{
  field: readonly (PokemonSnapshot | null)[];
  hand: readonly PokemonSnapshot[];

  /** From the top card down. */
  deck: readonly PokemonSnapshot[];
  discard: readonly PokemonSnapshot[];
}>;

/**
 * @pattern Memento Memento
 * The whole game as plain data: a save, an undo and a replay all start from one.
 */
export type Snapshot = Readonly<{
  phase: Phase;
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
