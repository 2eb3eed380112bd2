import type { Seat } from '../../model/core/Seat.js';

/** Where the views write: the console, or a list of lines in a test. */
export abstract class Screen {
  /** The seat of whoever sits in front of it. The other one is the computer's. */
  public static readonly HUMAN: Seat = 0;

  public abstract print(line: string): void;
}
