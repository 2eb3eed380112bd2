import type { Program } from '../code/Program.js';
import type { Remark } from './Remark.js';

const MOST_LINES = 200;
const MOST_METHODS = 30;

/** Only lines that do something count, and no plain getter or setter does. */
export function largeClasses(program: Program): Remark[] {
  return program.hierarchy.types.flatMap((type): Remark[] => {
    const methods = program.methodsOf(type).filter(({ routine }) => routine.kind !== 'initializer');
    const working = methods.filter(({ deeds }) => deeds.length > 1);
    const lines = new Set(working.flatMap(({ deeds }) => deeds.map(({ line }) => line)));
    if (lines.size <= MOST_LINES && working.length <= MOST_METHODS) return [];
    const longest = working.toSorted((first, second) => second.deeds.length - first.deeds.length).slice(0, 3);
    const names = longest.map(({ routine }) => routine.name);
    return [{ kind: 'large-class', file: type.file, line: type.line, subject: type.name, names, also: [] }];
  });
}
