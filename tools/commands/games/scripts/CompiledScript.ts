import type { GameLauncher } from '../../../../src/app/core/GameLauncher.js';

/** A user's file and its neighbours, as one script. It is plain data, so it can be sent to a thread. */
export interface CompiledScript {
  /** As the user typed it. */
  readonly path: string;
  readonly code: string;
  readonly sourceMap: string;

  /** What the script still imports: this package, and Node's modules. */
  readonly imports: readonly string[];
}

/** That of a supplied game, or of one that the user named by its path, with its code. */
export type AnyLauncher = GameLauncher & Readonly<{ source?: CompiledScript }>;
