import { phrasesIn } from '../../../read/code/bodies/Phrase.js';
import type { Method } from '../code/Deed.js';
import type { Program } from '../code/Program.js';
import type { Remark } from './Remark.js';

const MOST_LINES = 200;
const MOST_METHODS = 30;

/** Only lines that do something count, and no plain getter, setter or sentence does. */
export function largeClasses(program: Program): Remark[] {
  return program.hierarchy.types.flatMap((type): Remark[] => {
    const methods = program.methodsOf(type).filter(({ routine }) => routine.kind !== 'initializer');
    const working = methods.filter((method) => !isAccessor(method) && !isSentence(method));
    const lines = new Set(working.flatMap(({ deeds }) => deeds.map(({ line }) => line)));
    if (lines.size <= MOST_LINES && working.length <= MOST_METHODS) return [];
    const longest = working.toSorted((first, second) => second.deeds.length - first.deeds.length).slice(0, 3);
    const names = longest.map(({ routine }) => routine.name);
    return [{ kind: 'large-class', file: type.file, line: type.line, subject: type.name, names, also: [] }];
  });
}

/** All that it does is to return a field, or to set one to its parameter. */
function isAccessor({ deeds }: Method): boolean {
  return (
    deeds.length <= 1 &&
    deeds.every(({ kind, value, other }) =>
      kind === 'return' ? value.origin === 'field' : other.origin === 'parameter',
    )
  );
}

/** A class of messages has many of these, and one responsibility. */
function isSentence({ routine: { body } }: Method): boolean {
  return body.parts.length === 1 && phrasesIn(body).some(({ kind }) => kind === 'text');
}
