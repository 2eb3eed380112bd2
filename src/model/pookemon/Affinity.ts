export enum Affinity {
  Earth = 'earth',
  Water = 'water',
  Fire = 'fire',
  Air = 'air',

  // No Pokémon is born with these two.
  Ether = 'ether',
  Lead = 'lead',
}

/** How an attacker's affinity stands against its target's. */
export type Matchup = 'advantage' | 'neutral' | 'disadvantage';

/** The affinities that a Pokémon is born with, in the order of their cycle. */
export const ELEMENTS: readonly Affinity[] = [Affinity.Earth, Affinity.Water, Affinity.Fire, Affinity.Air];

const BEATS: Readonly<Record<Affinity, readonly Affinity[]>> = {
  [Affinity.Earth]: [Affinity.Water, Affinity.Lead],
  [Affinity.Water]: [Affinity.Fire, Affinity.Lead],
  [Affinity.Fire]: [Affinity.Air, Affinity.Lead],
  [Affinity.Air]: [Affinity.Earth, Affinity.Lead],
  [Affinity.Ether]: [...ELEMENTS, Affinity.Lead],
  [Affinity.Lead]: [],
};

export function matchup(attacker: Affinity, target: Affinity): Matchup {
  if (BEATS[attacker].includes(target)) return 'advantage';
  return BEATS[target].includes(attacker) ? 'disadvantage' : 'neutral';
}
