import { groupBy } from '../../../read/groupBy.js';
import type { Deed } from '../code/Deed.js';
import type { Declared } from '../code/Value.js';
import { distinct, type Spot, spotOf } from '../Spot.js';

/** The worst first. */
export const REMARK_KINDS = [
  'string-identity',
  'io-in-model',
  'copied-code',
  'mutable-static',
  'public-field',
  'type-test',
  'exposed-collection',
  'large-class',
  'package-cycle',
] as const;

export type RemarkKind = (typeof REMARK_KINDS)[number];

/** One fault of design. If it repeats in a class, it stands at its first place, and `also` has the others. */
export type Remark = Spot &
  Readonly<{
    kind: RemarkKind;

    /** The class, or the packages, that it is about. */
    subject: string;

    /** What in it: fields, methods, the types that it tests. */
    names: readonly string[];
    also: readonly Spot[];
  }>;

export type Sighting = Spot & Readonly<{ subject: string; name: string }>;

export function sightingOf(deed: Deed, name: string = deed.by.routine.name): Sighting {
  return { ...spotOf(deed), subject: deed.by.owner?.name ?? deed.by.routine.name, name };
}

export function fieldSighting(field: Declared): Sighting {
  return { ...spotOf(field), subject: field.owner.name, name: field.member.name };
}

/** One remark for each class. */
export function remarksOf(kind: RemarkKind, sightings: readonly Sighting[]): Remark[] {
  return [...groupBy(sightings, ({ file, subject }) => `${file}#${subject}`).values()].flatMap((group) => {
    const [first, ...others] = distinct(group.map(({ line }) => line)).sort((a, b) => a - b);
    const [{ file, subject } = { file: '', subject: '' }] = group;
    const names = distinct(group.map(({ name }) => name)).filter((name) => name !== '');
    return [{ kind, file, line: first ?? 1, subject, names, also: others.map((line) => ({ file, line })) }];
  });
}
