/** The figures of the rules, in one place. Those of a card are with that card. */
export const HERO_HEALTH = 30;
export const MAX_MANA = 10;
export const POWER_COST = 2;
export const OPENING_HAND = { first: 3, second: 4 } as const;

/** The real game's limits: minions on one side, and turns of both players together. */
export const ORIGINAL_FIELD_LIMIT = 7;
export const ORIGINAL_TURN_LIMIT = 89;
