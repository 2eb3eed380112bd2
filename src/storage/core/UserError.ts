export enum ExitCode {
  Done = 0,
  /** A bad file, or a failed check. */
  Failed = 1,
  WrongCall = 2,
  Interrupted = 130,
}

/** A mistake of the user's. Its message is all that they see: never a stack trace. */
export class UserError extends Error {
  public constructor(
    message: string,
    public readonly exitCode: ExitCode = ExitCode.Failed,
  ) {
    super(message);
  }
}

export function wrongCall(message: string): UserError {
  return new UserError(message, ExitCode.WrongCall);
}
