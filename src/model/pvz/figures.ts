/** The figures that several rules share. Those of one plant or zombie stand in its registry. */
export const TICKS_PER_SECOND = 100;

export const COLUMNS = 9;
export const MAX_ROWS = 6;
export const MAX_SUN = 9990;

/** Places along a row, in world units from the lawn's left edge. */
export const HOUSE_X = -1.3;
export const MOWER_X = -0.5;
export const SIGHT_X = 9.5;
export const ENTRY_X = { min: 9.7, max: 10.2 } as const;
export const EXIT_X = 10.3;

/** A zombie's position is that of its middle. */
export const ZOMBIE_HALF_WIDTH = 0.25;

/** Seconds a tile. Each walker draws its own pace. */
export const WALKING_PACE = { fastest: 4.5, slowest: 7.3 } as const;

/** How fast a chilled zombie lives. */
export const CHILLED_TEMPO = 0.5;

export const BLAST_DAMAGE = 1800;
export const WAVES_PER_FLAG = 10;

/** A tick that no game reaches. */
export const NEVER = 1_000_000_000;

/** A duration in ticks. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}
