/** Why a project cannot be read. */
export type ReadFailure = Readonly<
  | { kind: 'no-program'; program: string }
  | { kind: 'no-repository' }
  | { kind: 'no-commit' }
  | { kind: 'too-large'; path: string; file: number; total: number }
  | { kind: 'not-fetched'; path: string }
  | { kind: 'git-failed'; output: string }
>;

export class ReadError extends Error {
  public constructor(public readonly obstacle: ReadFailure) {
    super(JSON.stringify(obstacle));
  }
}
