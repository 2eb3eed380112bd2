import { writeSync } from 'node:fs';
import { errorCode } from './errorCode.js';

/** Returns once the whole text is written, however slow the reader of a pipe: nothing piles up in memory. */
export function writeFully(file: number, text: string): void {
  const bytes = Buffer.from(text);
  let written = 0;
  while (written < bytes.length) {
    try {
      written += writeSync(file, bytes, written);
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      sleep(1);
    }
  }
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
