export enum Affinity {
  Earth = 'earth',
  Water = 'water',
  Fire = 'fire',
  Air = 'air',
}

/** How an attacker's affinity stands against its target's. */
export type Matchup = 'advantage' | 'neutral' | 'disadvantage';

/** The affinities that a Pokémon is born with, in the order of their cycle. */
export const ELEMENTS: readonly Affinity[] = [Affinity.Earth, Affinity.Water, Affinity.Fire, Affinity.Air];

const BEATS: Readonly<Record<Affinity, readonly Affinity[]>> = {
  [Affinity.Earth]: [Affinity.Water],
  [Affinity.Water]: [Affinity.Fire],
  [Affinity.Fire]: [Affinity.Air],
  [Affinity.Air]: [Affinity.Earth],
};

export function matchup(attacker: Affinity, target: Affinity): Matchup {
  if (BEATS[attacker].includes(target)) return 'advantage';
  return BEATS[target].includes(attacker) ? 'disadvantage' : 'neutral';
}
