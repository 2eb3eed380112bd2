import type { PokemonSnapshot, Snapshot } from './Snapshot.js';

/** What is wished of a Pokémon. The factory draws the rest. */
export type PokemonDraft = Partial<PokemonSnapshot>;

export type PlayerDraft = Readonly<{
  field?: readonly (PokemonDraft | null)[];
  hand?: readonly PokemonDraft[];
  deck?: readonly PokemonDraft[];
  discard?: readonly PokemonDraft[];
}>;

/** A snapshot with holes, which the dealer fills. A new game, a scenario file and an imagined game are each one. */
export type Scenario = Partial<Omit<Snapshot, 'players'>> & Readonly<{ players: readonly PlayerDraft[] }>;

/** A Pokémon of which nothing is wished: the only kind that may be dealt a power. */
export const UNKNOWN_CARD: PokemonDraft = {};

export function unknownCards(count: number): PokemonDraft[] {
  return new Array<PokemonDraft>(count).fill(UNKNOWN_CARD);
}
