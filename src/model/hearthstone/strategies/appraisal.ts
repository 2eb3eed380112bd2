import { CARD_WORTH, SIGN_WORTH, STANCES, type Stance } from './opinions.js';
import type { Position } from './Position.js';
import { type Sign, SIGNS, signsOf } from './signs.js';

/** What a point of mana, or of attack that is still ready, is expected to bring. */
const WORTH_TO_COME = 0.2;

/**
 * How good it would be to end the turn here. Only differences mean anything.
 * Each of the hero's stances gives a mark. They are added as powers of e, so the best one counts by far the most.
 */
export function appraise(position: Position): number {
  const { hero } = position.ally;
  if (hero === null) return 0;
  const signs = signsOf(position);
  const marks = STANCES[hero].map((stance) => markOf(stance, signs, position));
  const best = Math.max(...marks);
  return best + Math.log(marks.reduce((sum, mark) => sum + Math.exp(mark - best), 0));
}

/** What the rest of the turn may still bring. */
export function prospects(position: Position): number {
  return WORTH_TO_COME * (position.ally.mana + position.readyAttack());
}

function markOf(stance: Stance, signs: Record<Sign, number>, { hand }: Position): number {
  const board = SIGNS.reduce((sum, sign) => sum + (SIGN_WORTH[sign][stance] ?? 0) * signs[sign], 0);
  return hand.reduce((sum, { name }) => sum + (CARD_WORTH[name][stance] ?? 0), board);
}
