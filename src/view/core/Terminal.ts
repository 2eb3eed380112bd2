import type { ServiceIdentifier } from 'inversify';

/** The screen and keyboard of text views. It may be a real terminal, a pair of pipes, or a test's script. */
export interface Terminal {
  /** False in a pipe, where nothing is cleared and nothing pauses. */
  readonly isInteractive: boolean;
  readonly rows: number;

  /** True after Ctrl-C. It only takes effect through `ask` and `pause`, so long loops must call one. */
  readonly isInterrupted: boolean;

  print(lines: readonly string[]): void;
  printError(lines: readonly string[]): void;
  clear(): void;

  /** The next line, or `null` at the end of input and after Ctrl-C. */
  ask(prompt: string): Promise<string | null>;
  pause(milliseconds: number): Promise<void>;
  close(): void;
}

export const TERMINAL: ServiceIdentifier<Terminal> = Symbol.for('Terminal');

export const MAX_LINE_LENGTH = 1000;
