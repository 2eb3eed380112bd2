/** The names of a ghost's modes. */
export enum GhostState {
  Scatter = 'scatter',
  Chase = 'chase',
  Frightened = 'frightened',
  FrightenedEnd = 'frightened-end',
  Dead = 'dead',
}

/** What the timetable can order. */
export type Order = GhostState.Scatter | GhostState.Chase;
