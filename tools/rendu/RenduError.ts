/** What is checked before a rendu is made. */
export type Check = 'uml' | 'compile' | 'test';

/** Why no rendu is made. */
export type Obstacle = Readonly<
  | { kind: 'no-program'; program: string }
  | { kind: 'no-repository' }
  | { kind: 'no-commit' }
  | { kind: 'not-root'; folder: string }
  | { kind: 'no-code' }
  | { kind: 'not-drawn'; path: string; output: string }
  | { kind: 'too-large'; path: string; file: number; total: number }
  | { kind: 'not-fetched'; path: string }
  | { kind: 'no-identity' }
  | { kind: 'uncommitted'; paths: readonly string[] }
  | { kind: 'branch-exists'; branch: string; isRemote: boolean }
  | { kind: 'week-committed'; path: string }
  | { kind: 'not-committed'; path: string }
  | { kind: 'archive-exists'; path: string }
  | { kind: 'not-printed'; browser: string; detail: string }
  | { kind: 'check-failed'; check: Check; output: string }
  | { kind: 'not-generated'; output: string }
  | { kind: 'git-failed'; output: string }
>;

/** Whenever this is thrown, the user's repository is as it was. */
export class RenduError extends Error {
  public constructor(public readonly obstacle: Obstacle) {
    super(JSON.stringify(obstacle));
  }
}
