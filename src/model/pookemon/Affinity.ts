import { AFFINITY_BONUS } from './figures.js';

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

export function matchup(attacker: Affinity, target: Affinity): Matchup {
  if (beats(attacker, target)) return 'advantage';
  return beats(target, attacker) ? 'disadvantage' : 'neutral';
}

/** What a matchup adds to an attack. */
export function bonusOf(standing: Matchup): number {
  if (standing === 'neutral') return 0;
  return standing === 'advantage' ? AFFINITY_BONUS : -AFFINITY_BONUS;
}

export function beats(winner: Affinity, loser: Affinity): boolean {
  if (winner === Affinity.Ether || loser === Affinity.Lead) return winner !== loser;
  return (
    (winner === Affinity.Earth && loser === Affinity.Water) ||
    (winner === Affinity.Water && loser === Affinity.Fire) ||
    (winner === Affinity.Fire && loser === Affinity.Air) ||
    (winner === Affinity.Air && loser === Affinity.Earth)
  );
}
