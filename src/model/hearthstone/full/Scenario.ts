import type { CardName } from '../names.js';
import type { MinionSnapshot, PlayerSnapshot, Snapshot } from './Snapshot.js';

export type MinionDraft = Pick<MinionSnapshot, 'name'> & Partial<MinionSnapshot>;

export type PlayerDraft = Partial<Omit<PlayerSnapshot, 'hand' | 'field'>> &
  Readonly<{
    /** The cards, or how many to draw. */
    hand?: readonly CardName[] | number;
    field?: readonly MinionDraft[];
  }>;

/** A snapshot with holes, which the dealer fills. A new game, a scenario file and an imagined game are each one. */
export type Scenario = Partial<Omit<Snapshot, 'players'>> & Readonly<{ players: readonly PlayerDraft[] }>;
