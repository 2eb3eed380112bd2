/** Counts dots or frames up to a limit, and beyond. */
export class Counter {
  private value: number = 0;

  public constructor(private limit: number = Infinity) {}

  public getValue(): number {
    return this.value;
  }

  public getLimit(): number {
    return this.limit;
  }

  public setLimit(limit: number): void {
    this.limit = limit;
  }

  public inc(): void {
    this.value++;
  }

  public reset(value: number = 0): void {
    this.value = value;
  }

  public hasReachedLimit(): boolean {
    return this.value >= this.limit;
  }
}
