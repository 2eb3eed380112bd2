/** The name of a Pokémon that a power's user picks, or `null` for "no more". */
export type Answer = string | null;

/** A power whose picks are not all made. Nothing has happened yet: it takes effect with the last one. */
export type PendingPower = Readonly<{
  /** A slot of the active player. */
  user: number;
  answers: readonly Answer[];
}>;
