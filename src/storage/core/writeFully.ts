import { writeSync } from 'node:fs';
import { isContainer } from '../../model/core/plainData.js';

/** Returns once the whole text is written, however slow the reader of a pipe: nothing piles up in memory. */
export function writeFully(file: number, text: string): void {
  const bytes = Buffer.from(text);
  let written = 0;
  while (written < bytes.length) {
    try {
      written += writeSync(file, bytes, written);
    } catch (error) {
      if (!isContainer(error) || error.code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1); // Sleeps for a millisecond.
    }
  }
}
