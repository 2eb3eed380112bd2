// When two ways of writing a name, a type or a multiplicity say the same thing.
import { distance } from 'fastest-levenshtein';
import { plain } from '../../../src/controller/core/words/spelling.js';
import { COLLECTION, genericOf, splitTop } from '../code/splitTop.js';
import { umlType } from '../code/umlType.js';

const SYNONYMS = [
  'int integer long short byte entier number bigint',
  'double float real reel number',
  'boolean bool booleen',
  'string chaine',
  'char character caractere',
].map((line) => line.split(' '));

/** `m_name`, `_name` and `#name` are the code's ways of marking the attribute `name`. */
export function bareName(name: string): string {
  return name.replace(/^(?:m_|_|#)(?=.)/, '');
}

/** One slip in four letters, up to three. Case and accents are free. */
export function isNear(one: string, other: string): boolean {
  const [left, right] = [plain(bareName(one)), plain(bareName(other))];
  return distance(left, right) <= Math.min(3, Math.max(left.length, right.length) / 4);
}

/** How a drawn type departs from the code's. What either side leaves unsaid is not wrong. */
export function typeGap(drawn: string, coded: string): 'type' | 'multiplicity' | null {
  const tight = (type: string): string => type.replace(/\s/g, '');
  if (drawn === '' || coded === '' || [coded, umlType(coded)].map(tight).includes(tight(drawn))) return null;
  const [left, right] = [contentOf(drawn), contentOf(coded)];
  if (left.isMany && right.isMany) return typeGap(left.type, right.type);
  const [[name, given], [other, taken]] = [genericOf(left.type), genericOf(right.type)];
  const [one = '', two = ''] = [name, other].map((word) => tight(word).replace(/^(?:\w+\.)+/, ''));
  const isSame =
    one === two || SYNONYMS.some((words) => words.includes(plain(one)) && words.includes(plain(two)));
  if (!isSame || given.some((type, at) => typeGap(type, taken[at] ?? '') !== null)) return 'type';
  return left.isMany === right.isMany ? null : 'multiplicity';
}

/** Any collection is so many of its elements, and a map so many of its values. */
function contentOf(written: string): Readonly<{ type: string; isMany: boolean }> {
  const alternatives = splitTop(written.replace(/^(?:readonly|\? extends) |\?$/g, ''), '|');
  const text = alternatives.filter((type) => type !== 'null' && type !== 'undefined').join('|');
  const [, element, count = '*'] = /^(.+?) ?(?:\[([\d.*, n]*)\]|\.\.\.)$/.exec(text) ?? [];
  if (element !== undefined) return { type: element.replace(/^\((.*)\)$/, '$1'), isMany: upperOf(count) > 1 };
  const [name, typeArguments] = genericOf(text);
  if (name === 'Optional' || name === 'Readonly') return contentOf(typeArguments[0] ?? '');
  const isMany =
    name === 'Record' ||
    (COLLECTION.test(name) &&
      (typeArguments.length > 0 || /^(Array|Linked|Hash)?(List|Set|Map)$/.test(name)));
  return { type: isMany ? (typeArguments.at(-1) ?? '') : text, isMany };
}

export function upperOf(multiplicity: string): number {
  return Number(/\d+$/.exec(multiplicity.trim())?.[0] ?? Infinity);
}

/** A list may have any bound, unless the code states one. Only TypeScript and `Optional` can say `0..1`. */
export function countsAgree(drawn: string, coded: string): boolean {
  const [left, right] = [upperOf(drawn), upperOf(coded)];
  if (left <= 1 || right <= 1) return left === right && !(drawn === '1' && coded === '0..1');
  return left === right || left === Infinity || right === Infinity;
}

export function multiplicityOfType(type: string): string {
  return contentOf(type).isMany ? '*' : '1';
}
