import { mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasEnded } from '../../../src/storage/core/hasEnded.js';

/** The name holds the number of the process that works there. */
const NAME = /^pookemon-work-(\d+)-\w+$/;

/** The folder lasts as long as the work. One that a killed process has left goes when the next is made. */
export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), `pookemon-work-${process.pid}-`)));
  try {
    await Promise.allSettled(abandoned().map(remove)); // Another user's cannot be removed.
    return await work(folder);
  } finally {
    await remove(folder);
  }
}

function abandoned(): string[] {
  return readdirSync(tmpdir())
    .filter((name) => NAME.test(name) && hasEnded(Number(NAME.exec(name)?.[1])))
    .map((name) => join(tmpdir(), name));
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}
