import { beats } from '../Affinity.js';
import { HEALTH } from '../figures.js';
import type { ReadonlyPokemon } from '../ReadonlyPokemon.js';

/** The assignment's order of targets, lowest first: those that the attacker beats, then by health. */
export function targetRank(attacker: ReadonlyPokemon, target: ReadonlyPokemon): number {
  return target.health + (beats(attacker.affinity, target.affinity) ? 0 : HEALTH.max);
}
