import type { ServiceIdentifier } from 'inversify';

/** Where a text program writes and reads: the real console, or a script in a test. */
export interface TextConsole {
  print(line: string): void;

  /** Hides all that was printed. */
  clear(): void;

  /** `null` at the end of the input. */
  readLine(): Promise<string | null>;
  close(): void;
}

/** An interface no longer exists when the program runs, so Inversify knows it by this token. */
export const TEXT_CONSOLE: ServiceIdentifier<TextConsole> = Symbol('TextConsole');
