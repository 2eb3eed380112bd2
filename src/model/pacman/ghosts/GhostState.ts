/** The names of a ghost's modes. */
export enum GhostState {
  Scatter = 'scatter',
  Chase = 'chase',
  Frightened = 'frightened',
  FrightenedEnd = 'frightened-end',
  Dead = 'dead',
}

/** The two modes between which the timetable alternates. */
export type HuntingState = GhostState.Scatter | GhostState.Chase;
