import type { WeeklyKind } from '../../read/project/Week.js';

/** The npm scripts that a step must pass before it is handed in. */
export type Check = 'typecheck' | 'test';

/** Why no rendu is made. */
export type Obstacle = Readonly<
  | { kind: 'not-root'; folder: string }
  | { kind: 'which-project'; paths: readonly string[] }
  | { kind: 'ambiguous'; of: WeeklyKind; paths: readonly string[]; expected: string }
  | { kind: 'unsealed'; path: string; expected: string }
  | { kind: 'ignored'; paths: readonly string[] }
  | { kind: 'inner-repository'; path: string }
  | { kind: 'link'; path: string }
  | { kind: 'in-the-way'; path: string; wanted: string }
  | { kind: 'no-code' }
  | { kind: 'no-identity' }
  | { kind: 'uncommitted'; paths: readonly string[] }
  | { kind: 'branch-exists'; branch: string; isRemote: boolean; remote: string; ref: string }
  | { kind: 'week-committed'; path: string }
  | { kind: 'archive-exists'; path: string }
  | { kind: 'check-failed'; check: Check; output: string }
>;

/** Whenever this is thrown, the user's repository is as it was. */
export class RenduError extends Error {
  public constructor(public readonly obstacle: Obstacle) {
    super(JSON.stringify(obstacle));
  }
}
