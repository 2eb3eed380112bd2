/** The keywords of POOkemon's moves, in every language and without accents. */
export const KEYWORDS = {
  endTurn: ['fin', 'end'],
  power: ['p', 'pouvoir', 'power'],
  everyone: ['tous', 'all'],
  /** Ends a power's picks. */
  noMore: ['ok'],
} as const;
