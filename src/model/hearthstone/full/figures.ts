/** The real game's limits: minions on one side, and turns of both players together. */
export const ORIGINAL_FIELD_LIMIT = 7;
export const ORIGINAL_TURN_LIMIT = 89;

/** Two Warriors may gain armour for ever. This is far beyond any game in which somebody is trying to win. */
export const USUAL_TURN_LIMIT = 500;
