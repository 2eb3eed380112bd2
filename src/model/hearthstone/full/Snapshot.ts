import type { RandomState } from '../../core/Random.js';
import type { Seat } from '../../core/Seat.js';
import type { CardName, HeroName, MinionName } from '../names.js';
import type { Readiness } from '../minions/Readiness.js';
import type { Status } from '../players/Status.js';

/** Its attack and its keywords are not written down: they follow from its name, its blessings and its allies. */
export type MinionSnapshot = Readonly<{
  name: MinionName;
  health: number;
  blessings: number;
  readiness: Readiness;
}>;

export type PlayerSnapshot = Readonly<{
  status: Status;

  /** `null` until it is chosen. */
  hero: HeroName | null;
  health: number;
  armour: number;
  mana: number;
  maxMana: number;
  hasUsedPower: boolean;
  hand: readonly CardName[];
  field: readonly MinionSnapshot[];
}>;

/**
 * @pattern Memento Memento
 * The whole game as plain data: a save, an undo, a replay and a copy all start from one.
 */
export type Snapshot = Readonly<{
  turn: number;
  activeSeat: Seat;
  firstSeat: Seat;
  players: readonly PlayerSnapshot[];
  random: RandomState;
}>;
