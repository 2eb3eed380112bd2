/** The figures of the rules, in one place. */
export const HAND_SIZE = 5;
export const FIELD_SLOTS = 3;
export const MAX_FIELD_SLOTS = 4;
export const AFFINITY_BONUS = 10;

/** Health and attack are multiples of this step. */
export const STEP = 10;
export const HEALTH = { min: 100, max: 200 } as const;
export const ATTACK = { min: 10, max: 40 } as const;

/** The first player's deck; the second has one card more. 75 and 76 cards use up all 151 names. */
export const DECK_SIZE = { min: 3, usual: 20, max: 75 } as const;

/** So many turns in a row without an elimination are a draw. */
export const STALEMATE_TURNS = 100;
