import type { ServiceIdentifier } from 'inversify';

/** Where the player's lines come from: the console, or a script in a test. */
export interface Keyboard {
  /** `null` at the end of the input. */
  readLine(): Promise<string | null>;
  close(): void;
}

export const KEYBOARD: ServiceIdentifier<Keyboard> = Symbol('Keyboard');
