/** Where a ghost is with respect to the house, which the assignment calls the pen. */
export enum GhostPenState {
  In = 'in',
  GetOut = 'get-out',
  Out = 'out',
  GetIn = 'get-in',
}
