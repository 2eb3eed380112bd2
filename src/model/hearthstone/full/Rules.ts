import { ORIGINAL_FIELD_LIMIT } from './figures.js';

/** The names that `--rules` accepts. */
export const VARIANTS = ['assignment', 'original', 'no-strike-back'] as const;

export type Variant = (typeof VARIANTS)[number];

/** The points on which one game may differ from another. */
export type Rules = Readonly<{
  defenderStrikesBack: boolean;
  attackingNeedsAttack: boolean;
  leaderBoostsItself: boolean;
  fireballHitsAllies: boolean;
  boarHasCharge: boolean;
  fieldLimit: number;

  /** The game is a draw when this turn ends. */
  lastTurn: number;
}>;

/** A turn limit of 0 is no limit. */
export function rulesOf(variants: readonly string[], turnLimit = 0): Rules {
  const isOriginal = variants.includes('original');
  return {
    defenderStrikesBack: !variants.includes('no-strike-back'),
    attackingNeedsAttack: isOriginal,
    leaderBoostsItself: !isOriginal,
    fireballHitsAllies: isOriginal,
    boarHasCharge: isOriginal,
    fieldLimit: isOriginal ? ORIGINAL_FIELD_LIMIT : Infinity,
    lastTurn: turnLimit === 0 ? Infinity : turnLimit,
  };
}
