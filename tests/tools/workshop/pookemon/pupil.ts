import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../../../src/app/catalogue.js';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { STEP_MESSAGES } from '../../../../tools/commands/projects/StepMessages.js';
import { StepShelf } from '../../../../tools/commands/projects/StepShelf.js';
import { memberText } from '../../../../tools/commands/workshop/course/blanks.js';
import { Course } from '../../../../tools/commands/workshop/course/Course.js';
import type { Task } from '../../../../tools/commands/workshop/course/Task.js';

export const course = new Course(new StepShelf(GAMES, STEP_MESSAGES.fr).all());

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
export function solve(folder: string, { blanks, step }: Task) {
  for (const { file, member } of blanks) {
    const path = join(folder, file);
    const [mine, ours] = [readFileSync(path, 'utf8'), course.step(step).text(file)].map((source) => {
      const text = memberText(member, source);
      return source.includes(text) ? text : text.replace(/\n(?=.)/g, '\n  ');
    });
    edit(path, mine ?? '', ours ?? '');
  }
}
