export type ReadonlyCounter = Readonly<{ value: number; limit: number }>;

/** Counts dots or frames up to a limit, and beyond. */
export class Counter implements ReadonlyCounter {
  public value = 0;

  public constructor(public limit: number) {}

  public hasReachedLimit(): boolean {
    return this.value >= this.limit;
  }
}
