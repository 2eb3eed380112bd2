import { inject, injectable } from 'inversify';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { FILE_MESSAGES, type FileMessages } from './FileMessages.js';
import { printable } from '../../view/core/text/printable.js';
import { UserError } from './UserError.js';
import { decodeText } from './decodeText.js';
import { errorCode } from './errorCode.js';
import { isPortableName } from './isPortableName.js';
import { writeWhole } from './writeWhole.js';

const MAX_MEBIBYTES = 16;
export const MAX_BYTES = MAX_MEBIBYTES * 1024 * 1024;
const BEGINNING_BYTES = 256;

/** Reads and writes the user's text files. Whatever goes wrong becomes a `UserError` that names the file. */
@injectable()
export class Disk {
  public constructor(@inject(FILE_MESSAGES) private readonly messages: FileMessages) {}

  public read(path: string): string {
    const bytes = this.attempt(path, () => this.readUpTo(path, MAX_BYTES + 1));
    if (bytes.length > MAX_BYTES) throw this.fault(path, this.messages.tooLarge(MAX_MEBIBYTES));
    return decodeText(bytes);
  }

  /** Enough to tell what a file is, however large. */
  public readBeginning(path: string): string {
    return decodeText(this.attempt(path, () => this.readUpTo(path, 1)).subarray(0, BEGINNING_BYTES));
  }

  /** What a write to this path would replace: `null` if nothing, or an empty file. */
  public readExisting(path: string): string | null {
    const stats = this.attempt(path, () => statSync(path, { throwIfNoEntry: false }));
    if (stats && !stats.isFile() && !stats.isDirectory()) throw this.fault(path, this.messages.notAFile);
    return stats === undefined || (stats.isFile() && stats.size === 0) ? null : this.read(path);
  }

  public write(path: string, text: string): void {
    this.checkName(path);
    this.attempt(path, () => {
      writeWhole(path, text);
    });
  }

  public checkName(path: string): void {
    if (process.platform === 'win32' && !isPortableName(basename(path)))
      throw this.fault(basename(path), this.messages.badName);
  }

  public fault(path: string, cause: string): UserError {
    return new UserError(this.messages.fault(path, cause));
  }

  /** A pipe or a device has no size to check beforehand. */
  private readUpTo(path: string, limit: number): Uint8Array {
    const file = openSync(path, 'r');
    try {
      const chunks: Uint8Array[] = [];
      let total = 0;
      while (total < limit) {
        const chunk = Buffer.allocUnsafe(64 * 1024);
        const count = readSync(file, chunk);
        if (count === 0) break;
        chunks.push(chunk.subarray(0, count));
        total += count;
      }
      return Buffer.concat(chunks);
    } finally {
      closeSync(file);
    }
  }

  /** Runs an action on a file, and words its failure. */
  public attempt<Result>(path: string, action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw this.explain(path, error);
    }
  }

  /** A pipe whose reader has left is no failure, and is not worded. */
  public explain(path: string, error: unknown): unknown {
    const code = errorCode(error);
    if (code === undefined || code === 'EPIPE') return error;
    return this.fault(path, this.messages.systemErrors.get(code) ?? printable(String(error)));
  }
}
