import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../../src/app/catalogue.js';
import { Disk } from '../../../src/storage/core/Disk.js';
import { FILE_MESSAGES } from '../../../src/storage/core/FileMessages.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { STEP_MESSAGES } from '../../../tools/commands/projects/StepMessages.js';
import { StepShelf } from '../../../tools/commands/projects/StepShelf.js';
import { memberText } from '../../../tools/commands/workshop/course/blanks.js';
import { Course } from '../../../tools/commands/workshop/course/Course.js';
import type { CodeTask } from '../../../tools/commands/workshop/course/Task.js';
import { Workshop } from '../../../tools/commands/workshop/Workshop.js';

export const courseOf = (game: string) => new Course(new StepShelf(GAMES, STEP_MESSAGES.fr).all(game));

/** A folder, seen as a workshop that has been set every step up to this one. */
export const workshopIn = (folder: string, course: Course, step = course.steps.length) =>
  new Workshop(folder, course, 1, step, new Disk(FILE_MESSAGES.fr));

export const read = (folder: string, path: string) => readFileSync(join(folder, path), 'utf8');

/** In place of `npm install`. */
export function install(folder: string) {
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'), 'junction');
}

export function edit(path: string, from: string, to: string) {
  const text = readFileSync(path, 'utf8');
  if (!text.includes(from)) throw new Error(`${path} lacks ${from}`);
  writeFileSync(
    path,
    text.replace(from, () => to),
  );
}

/** Pastes what `--solution` shows over what the student has. */
export function solve(folder: string, { blanks }: CodeTask) {
  for (const { file, member } of blanks) {
    edit(
      join(folder, file),
      asWritten(member, read(folder, file)),
      asWritten(member, read(packagePath(), file)),
    );
  }
}

/** With the margin that it has in its file. */
function asWritten(member: string, source: string) {
  const text = memberText(member, source);
  return source.includes(text) ? text : text.replace(/\n(?=.)/g, '\n  ');
}
