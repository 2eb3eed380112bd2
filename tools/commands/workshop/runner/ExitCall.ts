/** Is thrown in place of `process.exit`, which would take the runner with it. */
export class ExitCall extends Error {
  public constructor(public readonly code: number) {
    super(`process.exit(${code})`);
  }
}
