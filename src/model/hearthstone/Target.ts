import type { Seat } from '../core/Seat.js';

/** The place of a hero, beside the slots of its minions, which are counted from 0. */
export const HERO_SLOT = 'hero';

/** A hero or a minion, as a move names it. */
export type Target = Readonly<{ seat: Seat; slot: number | typeof HERO_SLOT }>;

/** What a card or a power is aimed at: `null` for one that takes no target. */
export type Aim = Target | null;
