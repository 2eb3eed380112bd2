import type { Seat } from '../../../../../src/model/core/Seat.js';
import type { SeatView } from '../../../../../src/model/core/SeatView.js';
import { debugConsole, writeLog } from '../../scripts/debugConsole.js';
import type { Timekeeper } from '../../scripts/strategies/Timekeeper.js';

enum Cell {
  /** Goes up when a decision starts and when it ends: it is odd while a student's code runs. */
  Beats,
  /** The same for each write to the log: it is odd while the thread waits for the reader. */
  Writes,
  Seed,
  Seat,
  Turn,
}

/** The decision that a thread is making. `beat` tells it from the next one. */
export type Pulse = Readonly<{ beat: number; seed: number; seat: Seat; turn: number }>;

/** A few numbers that two threads share. A thread caught in a loop sends no message, but these can still be read. */
export class Heartbeat implements Timekeeper {
  public readonly console: Console = debugConsole((text) => {
    Atomics.add(this.cells, Cell.Writes, 1);
    writeLog(text);
    Atomics.add(this.cells, Cell.Writes, 1);
  });

  private readonly cells: Uint32Array;

  public constructor(public readonly memory = new SharedArrayBuffer(5 * Uint32Array.BYTES_PER_ELEMENT)) {
    this.cells = new Uint32Array(memory);
  }

  public startGame(seed: number): void {
    this.cells[Cell.Seed] = seed;
  }

  /** It never stops the task: the other thread does, by ending this one. */
  public time<Result>(task: () => Result, { seatToAct, turn }: Pick<SeatView, 'seatToAct' | 'turn'>): Result {
    this.cells[Cell.Seat] = seatToAct;
    this.cells[Cell.Turn] = turn;
    Atomics.add(this.cells, Cell.Beats, 1);
    const result = task();
    Atomics.add(this.cells, Cell.Beats, 1);
    return result;
  }

  /** The number of the write that the thread is in, or `null`. */
  public currentWrite(): number | null {
    const write = Atomics.load(this.cells, Cell.Writes);
    return write % 2 === 0 ? null : write;
  }

  /** `null` between two decisions. */
  public read(): Pulse | null {
    const read = (cell: Cell): number => Atomics.load(this.cells, cell);
    const beat = read(Cell.Beats);
    return beat % 2 === 0
      ? null
      : { beat, seed: read(Cell.Seed), seat: read(Cell.Seat), turn: read(Cell.Turn) };
  }
}
