import { reachable } from '../../../read/code/reachable.js';
import type { Member, SourceType } from '../../../read/code/SourceModel.js';
import { type Shape, UNKNOWN } from './Shape.js';

/** A member, with the type that declares it. There is one object for each, so `===` compares them. */
export type Declared = Readonly<{ owner: SourceType; member: Member; shape: Shape }>;

/**
 * Where something that a method handles comes from. A local variable is replaced by what it was given, and a plain
 * getter by its field. An `item` is taken from a collection, and a `view` is a copy of one, or a part.
 */
export type Value = Readonly<{
  origin:
    | 'this'
    | 'super'
    | 'null'
    | 'text'
    | 'literal'
    | 'class'
    | 'field'
    | 'parameter'
    | 'call'
    | 'new'
    | 'lambda'
    | 'item'
    | 'view'
    | 'either'
    | 'other';
  name: string;
  shape: Shape;

  /** Whose field or method it is, or the collection of an item or a view. */
  of: Value | null;

  /** The arguments of a call or a creation, or the values of an `either`. */
  parts: readonly Value[];

  /** The field or the method, if it is the project's. */
  declared: Declared | null;

  /** The class of a creation, whatever variable it went into. */
  made: SourceType | null;
}>;

export const OTHER: Value = {
  origin: 'other',
  name: '',
  shape: UNKNOWN,
  of: null,
  parts: [],
  declared: null,
  made: null,
};

const MOST_OPTIONS = 32;

export function optionsOf(value: Value): readonly Value[] {
  return value.origin === 'either' ? value.parts : [value];
}

export function either(values: readonly Value[]): Value {
  const options = [...new Set(values.flatMap(optionsOf))].filter(
    (one) => one !== OTHER && one.origin !== 'null',
  );
  if (options.length < 2) return options[0] ?? OTHER;
  const shape = options.find((option) => option.shape.name !== '')?.shape ?? UNKNOWN;
  return { ...OTHER, origin: 'either', shape, parts: options.slice(-MOST_OPTIONS) };
}

export function itemOf(collection: Value, keys: readonly Value[] = []): Value {
  const shape =
    collection.shape.depth > 0 ? { ...collection.shape, depth: collection.shape.depth - 1 } : UNKNOWN;
  return { ...OTHER, origin: 'item', shape, of: collection, parts: keys };
}

/** The field that it is, or that it is an item or a view of. */
export function fieldBehind(value: Value | null): Declared | null {
  let source = value;
  while (source !== null && ['item', 'view', 'either'].includes(source.origin))
    source = source.of ?? source.parts[0] ?? null;
  return source?.origin === 'field' ? source.declared : null;
}

export function isSelf(value: Value | null): boolean {
  return value?.origin === 'this' || value?.origin === 'super';
}

/** It, and all that it was computed from. */
export function ingredientsOf(value: Value): Value[] {
  return [...reachable([value], ({ of, parts }) => (of === null ? [...parts] : [of, ...parts]))];
}
