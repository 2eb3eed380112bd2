import { deedsIn } from '../code/Deed.js';
import type { Program } from '../code/Program.js';
import { isText } from '../code/Shape.js';
import { type Sighting, sightingOf } from './Remark.js';

/** In Java, `==` asks whether two strings are one object, not whether they read the same. */
export function stringIdentities(program: Program): Sighting[] {
  return deedsIn(program.methods, 'same')
    .filter(({ by }) => by.file.endsWith('.java'))
    .filter(({ value, other }) => value.origin !== 'null' && other.origin !== 'null')
    .filter(({ value, other }) => isText(value.shape) || isText(other.shape))
    .map((deed) => sightingOf(deed));
}
