import type { Deed } from './Deed.js';
import { ADDS, REMOVES } from './libraryCalls.js';
import type { Program } from './Program.js';
import type { Declared } from './Value.js';

/** Each time that a field is assigned or, if it is a collection, filled or emptied. */
export function changesOf(field: Declared, program: Program): Deed[] {
  const edits = program.callsOn(field).filter(({ value: { of, name } }) => {
    const isItself = of !== null && of.origin !== 'view' && of.shape.depth > 0;
    return isItself && (ADDS.test(name) || REMOVES.test(name));
  });
  return [...program.writesTo(field), ...edits];
}
