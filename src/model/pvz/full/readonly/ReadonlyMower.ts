export interface ReadonlyMower {
  readonly id: number;
  readonly row: number;
  readonly x: number;
  readonly y: number;
  readonly isRunning: boolean;
}
