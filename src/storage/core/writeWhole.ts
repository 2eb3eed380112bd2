import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode } from './errorCode.js';
import { hasEnded } from './hasEnded.js';
import { sleep } from './writeFully.js';

/** The name of a draft holds the number of the process that writes it. */
const DRAFT = /^\.pookemon-(\d+)-\w*\.tmp$/;

/** What Windows answers for a moment, while an antivirus reads a file. */
const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const TRIES = 20;
const PAUSE_MS = 50;

const sweptFolders = new Set<string>();

/**
 * Writes a draft, then renames it: after a full disk or a kill, the file has its old
 * content or its new one. What can be made again need not wait for the disk, and says `flush: false`.
 */
export function writeWhole(path: string, content: string | Uint8Array, { flush = true } = {}): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const file = old ? fs.realpathSync(path) : path; // A link stays a link.
  const folder = dirname(file);
  fs.mkdirSync(folder, { recursive: true });
  const draft = join(folder, `.pookemon-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    fs.writeFileSync(draft, Buffer.from(content), { flag: 'wx', mode: old?.mode, flush });
    renamePatiently(draft, file);
  } finally {
    if (fs.existsSync(draft)) fs.unlinkSync(draft);
  }
  if (!sweptFolders.has(folder)) sweep(folder);
}

export function isDraft(name: string): boolean {
  return DRAFT.test(name);
}

function renamePatiently(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (tries === TRIES || !BUSY.includes(errorCode(error) ?? '')) throw error;
      sleep(PAUSE_MS);
    }
  }
}

/** Removes the drafts that killed processes have left. */
function sweep(folder: string): void {
  sweptFolders.add(folder);
  try {
    for (const name of fs.readdirSync(folder)) {
      const writer = DRAFT.exec(name)?.[1];
      if (writer !== undefined && hasEnded(Number(writer))) fs.unlinkSync(join(folder, name));
    }
  } catch {
    // Another user's draft, or one that has just been removed: our own file is written all the same.
  }
}
