/** How far a shot goes at each tick, from which tick to which, and the id of the zombie that it follows. */
export type Course = Readonly<{
  dx: number;
  dy: number;
  since: number;
  endsAt: number;
  target: number | null;
}>;
