/** The garden's time, in ticks since the defence began. It stands still in the menus. */
export interface Clock {
  readonly now: number;
}
