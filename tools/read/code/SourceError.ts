/** `detail` is the compiler's message for a syntax error, and the name that a stray tag gave. */
export type SourceProblem = Readonly<{
  kind: 'syntax' | 'stray-guard' | 'stray-bound';
  file: string;
  line: number;
  detail: string;
}>;

/** Source from which no true model can be read. */
export class SourceError extends Error {
  public constructor(public readonly problems: readonly SourceProblem[]) {
    super(problems.map(({ file, line, kind, detail }) => `${file}:${line}: ${kind}: ${detail}`).join('\n'));
  }
}
