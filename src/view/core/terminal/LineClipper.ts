import { Transform, type TransformCallback } from 'node:stream';
import { MAX_LINE_LENGTH } from '../Terminal.js';

const LINE_ENDS = [0x0a, 0x0d];

/** A character takes at most four bytes, so a clipped line is still seen to be too long. */
const KEPT_BYTES = 4 * (MAX_LINE_LENGTH + 1);

/** Drops the tail of an over-long line as it arrives, so that a pipe cannot fill the memory with one. */
export class LineClipper extends Transform {
  private bytesInLine = 0;

  public override _transform(chunk: Buffer, _encoding: BufferEncoding, done: TransformCallback): void {
    const kept = chunk.filter((byte) => {
      this.bytesInLine = LINE_ENDS.includes(byte) ? 0 : this.bytesInLine + 1;
      return this.bytesInLine <= KEPT_BYTES;
    });
    done(null, kept);
  }
}
