// When two ways of writing a name, a type or a multiplicity say the same thing.
import { distance } from 'fastest-levenshtein';
import { plain, plainWords } from '../../../src/controller/core/words/spelling.js';
import { COLLECTION, genericOf, splitTop } from '../../read/code/splitTop.js';
import { umlType } from '../../read/code/umlType.js';

const SYNONYMS = [
  'int integer long short byte entier number bigint',
  'double float real reel number',
  'void vide',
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
  const longest = Math.max(bareName(one).length, bareName(other).length);
  return slips(one, other) <= Math.min(3, longest / 4);
}

export function slips(one: string, other: string): number {
  return distance(plain(bareName(one)), plain(bareName(other)));
}

/** `maxHp` and `hpMax` have the same words. If a long signature is the same too, `some` of them are enough. */
export function sharesWords(one: string, other: string, some: boolean): boolean {
  const wordsOf = (name: string): string[] =>
    plainWords(bareName(name).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).sort();
  const left = wordsOf(one);
  const right = wordsOf(other);
  return some ? left.some((word) => right.includes(word)) : left.join() === right.join();
}

/** How a drawn type departs from the code's. What either side leaves unsaid is not wrong. */
export function typeGap(drawn: string, coded: string): 'type' | 'multiplicity' | null {
  if (drawn === '' || coded === '' || drawn === coded || isSynonym(drawn, coded)) return null;
  const tight = (type: string): string => type.replace(/\s/g, '');
  if ([coded, umlType(coded)].map(tight).includes(tight(drawn))) return null;
  const left = contentOf(drawn);
  const right = contentOf(coded);
  if (left.key !== null && typeGap(left.key, right.key ?? 'no key') !== null) return 'type';
  if (left.isMany && right.isMany) return typeGap(left.type, right.type);
  const [name, given] = genericOf(left.type);
  const [other, taken] = genericOf(right.type);
  const [one = '', two = ''] = [name, other].map((word) => tight(word).replace(/^(?:\w+\.)+/, ''));
  // UML has no type for one character.
  const isSame =
    (one === 'String' && /^char(acter)?$/i.test(two)) || one === two || isSynonym(plain(one), plain(two));
  if (!isSame || given.some((type, at) => typeGap(type, taken[at] ?? '') !== null)) return 'type';
  return left.isMany === right.isMany ? null : 'multiplicity';
}

function isSynonym(one: string, other: string): boolean {
  return SYNONYMS.some((words) => words.includes(one.toLowerCase()) && words.includes(other.toLowerCase()));
}

/** Any collection is so many of its elements, and a map so many of its values. */
function contentOf(written: string): Readonly<{ type: string; isMany: boolean; key: string | null }> {
  const alternatives = splitTop(written.replace(/^(?:readonly|final|\? extends|\? super) |\?$/g, ''), '|');
  const text = alternatives.filter((type) => type !== 'null' && type !== 'undefined').join('|');
  const [, element, count = '*'] = /^(.+?) ?(?:\[([\w.*, ]*)\]|\.\.\.|\*)$/.exec(text) ?? [];
  if (element !== undefined)
    return { type: element.replace(/^\((.*)\)$/, '$1'), isMany: upperOf(count) > 1, key: null };
  const [name, typeArguments] = genericOf(text);
  if (name === 'Optional' || name === 'Readonly') return contentOf(typeArguments[0] ?? '');
  const isMany =
    (/^(Record|Dictionary|Dictionnaire|Liste|Tableau|Ensemble)$/.test(name) && typeArguments.length > 0) ||
    (COLLECTION.test(name) &&
      (typeArguments.length > 0 || /^(Array|Linked|Hash)?(List|Set|Map)$/.test(name)));
  const [key = null] = isMany && typeArguments.length === 2 ? typeArguments : [];
  return { type: isMany ? (typeArguments.at(-1) ?? '') : text, isMany, key };
}

function upperOf(multiplicity: string): number {
  return Number(/(?<![\p{L}_\d])\d+$/u.exec(multiplicity.trim())?.[0] ?? Infinity);
}

/** A list may have any bound, unless the code states one. Only TypeScript and `Optional` can say `0..1`. */
export function countsAgree(drawn: string, coded: string): boolean {
  const left = upperOf(drawn);
  const right = upperOf(coded);
  if (left <= 1 || right <= 1) return left === right && !(drawn === '1' && coded === '0..1');
  return left === right || left === Infinity || right === Infinity;
}

export function multiplicityOfType(type: string): string {
  return contentOf(type).isMany ? '*' : '1';
}
