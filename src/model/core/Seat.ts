/** A player's place at the table, counted from 0 in the order of `--players`. */
export type Seat = number;

/** Whoever looks at a game: a seat, or a spectator, who is shown no secret. */
export type Audience = Seat | typeof SPECTATOR;

export const SPECTATOR = null;
