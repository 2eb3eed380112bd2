import type { Seat } from './Seat.js';

/** Whoever looks at a game: a seat, or a spectator, who is shown no secret. */
export type Audience = Seat | typeof SPECTATOR;

export const SPECTATOR = null;
