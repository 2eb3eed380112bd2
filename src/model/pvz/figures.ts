/** The figures that several rules share. Those of one plant or zombie stand in its type. */
export const TICKS_PER_SECOND = 100;
export const ROWS = 5;
export const COLUMNS = 9;
export const MAX_SUN = 9990;

/** Places along a row, in world units from the lawn's left edge. */
export const HOUSE_X = -1.3;
export const MOWER_X = -0.5;
export const SIGHT_X = 9.5;
export const ENTRY_X = { min: 9.7, max: 10.2 } as const;

/** A zombie's position is that of its middle. */
export const ZOMBIE_HALF_WIDTH = 0.25;
export const BLAST_DAMAGE = 1800;

/** A tick that no game reaches. */
export const NEVER = 1_000_000_000;

/** A duration in ticks. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}
