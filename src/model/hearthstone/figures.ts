/**
 * The figures of the rules. A spell's are in its class. A minion's cost is in `MinionCard`, and its attack and
 * health in `traits/catalogue.ts`.
 */
export const HERO_HEALTH = 30;
export const MAX_MANA = 10;
export const POWER_COST = 2;
export const OPENING_HAND = { first: 3, second: 4 } as const;

/** The real game's limits: minions on one side, and turns of both players together. */
export const ORIGINAL_FIELD_LIMIT = 7;
export const ORIGINAL_TURN_LIMIT = 89;

/** Two Warriors may gain armour for ever. This is far beyond any game in which somebody is trying to win. */
export const USUAL_TURN_LIMIT = 500;
