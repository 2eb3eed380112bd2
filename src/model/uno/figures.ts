/** The figures of the rules, in one place. */
export const SEATS = { min: 2, max: 10 } as const;
export const HAND_SIZE = 7;
export const TARGET_SCORE = { min: 1, usual: 500, max: 10_000 } as const;

/** The cards drawn for a forgotten call, for a caught bluff, and on top of the +4 for a failed challenge. */
export const PENALTY = { forgottenCall: 2, bluff: 4, failedChallenge: 2 } as const;

/** How many of a player's latest draws the table remembers. */
export const REMEMBERED_DRAWS = 8;

/** With so few cards outside the hands, play may be forced round a circle. So many such turns in a row block it. */
export const SHORTAGE = { cards: 10, turns: 100 } as const;
