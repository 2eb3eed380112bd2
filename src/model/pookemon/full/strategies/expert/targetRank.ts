import type { CardFace } from '../../CardFace.js';
import { HEALTH } from '../../figures.js';

/** `expert`'s guess at an opponent's order of targets, lowest first: those that the attacker beats, then by health. */
export function targetRank(attacker: CardFace, target: CardFace): number {
  return target.health + (attacker.matchupAgainst(target) === 'advantage' ? 0 : HEALTH.max);
}
