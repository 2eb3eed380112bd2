import { ClassicRulesFactory } from '../rules/ClassicRulesFactory.js';

export const SEATS = { min: 2, max: 10 } as const;
export const TARGET_SCORE = { min: 1, usual: ClassicRulesFactory.TARGET_SCORE, max: 10_000 } as const;

/** How many of a player's latest draws the table remembers. */
export const REMEMBERED_DRAWS = 8;

/** With so few cards outside the hands, play may be forced round a circle. So many such turns in a row block it. */
export const SHORTAGE = { cards: 10, turns: 100 } as const;
