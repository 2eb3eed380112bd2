import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { folderAround } from '../code/folderAround.js';
import { MARKS } from './projectFolders.js';
import { isProgram, NOT_OURS } from './sortFiles.js';

/** A source, or a folder of them, is as deep as this in a project that has no `src/`. */
const LOOSE_DEPTH = 2;

const KIT_MARKS = ['package.json', 'src/app/catalogue.ts'];

/** The kit itself, checked out: its projects are its steps. */
export function isKit(folder: string): boolean {
  return KIT_MARKS.every((path) => existsSync(join(folder, path)));
}

export function kitAround(start: string): string | null {
  return folderAround(start, KIT_MARKS);
}

/** The project that a folder is in: the nearest that has the marks of one, or else itself if it holds loose code. */
export function projectAround(start: string): string | null {
  for (
    let folder = resolve(start);
    folder !== homedir() && folder !== dirname(folder);
    folder = dirname(folder)
  ) {
    const marks = [...MARKS, '.git'].filter((mark) => existsSync(join(folder, mark)));
    if (marks.includes('src') || marks.includes('workshop.json')) return folder;
    // A folder into which the kit was merely installed has a package.json, and no code.
    if (marks.length > 0) return holdsCode(folder, Infinity) ? folder : null;
  }
  return resolve(start) !== homedir() && holdsCode(start, LOOSE_DEPTH) ? resolve(start) : null;
}

function holdsCode(folder: string, depth: number): boolean {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !NOT_OURS.test(name));
  return entries.some((entry) =>
    entry.isDirectory() ? depth > 1 && holdsCode(join(folder, entry.name), depth - 1) : isProgram(entry.name),
  );
}
