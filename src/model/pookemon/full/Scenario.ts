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

const UNKNOWN: PokemonDraft = Object.freeze({});

/** Pokémon of which nothing is wished: the only kind that may be dealt a power. */
export function unknownCards(count: number): PokemonDraft[] {
  return new Array<PokemonDraft>(count).fill(UNKNOWN);
}

export function isUnknown(draft: PokemonDraft): boolean {
  return draft === UNKNOWN || (draft.name === undefined && Object.keys(draft).length === 0);
}

/** A player's Pokémon that are not eliminated. */
export function survivorsOf({ field = [], hand = [], deck = [] }: PlayerDraft): PokemonDraft[] {
  return [...field.filter((draft) => draft !== null), ...hand, ...deck];
}

export function cardsOf({ players }: Scenario): PokemonDraft[] {
  return players.flatMap((player) => [...survivorsOf(player), ...(player.discard ?? [])]);
}
