/** A user's file and its neighbours, as one script. It is plain data, so it can be sent to a thread. */
export interface CompiledScript {
  /** As the user typed it. */
  readonly path: string;
  readonly code: string;
  readonly sourceMap: string;

  /** What the script still imports: this package, and Node's modules. */
  readonly imports: readonly string[];
}
