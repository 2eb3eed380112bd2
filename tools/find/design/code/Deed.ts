import type { Routine } from '../../../read/code/bodies/Phrase.js';
import type { SourceType } from '../../../read/code/SourceModel.js';
import type { Declared, Value } from './Value.js';

/** The code of a method, a constructor or a free function, and what it does. */
export type Method = Readonly<{
  file: string;
  owner: SourceType | null;
  routine: Routine;
  declared: Declared | null;
  deeds: readonly Deed[];
}>;

/**
 * One thing that a method does with a value. `other` is the value assigned, the one compared with, or the class
 * tested or cast to. `same` is a comparison by `==`, and `equal` one by `equals` or by a `switch`.
 */
export type Deed = Readonly<{
  kind: 'call' | 'new' | 'assign' | 'count' | 'return' | 'same' | 'equal' | 'is' | 'cast';
  value: Value;
  other: Value;
  by: Method;
  line: number;
  isRepeated: boolean;

  /** It does not happen at every call: it is in a branch, or after an early return or throw. */
  isConditional: boolean;
}>;

export function deedsIn(methods: readonly Method[], kind: Deed['kind']): Deed[] {
  return methods.flatMap(({ deeds }) => deeds.filter((deed) => deed.kind === kind));
}

/** Whether it runs while the object, or the class, is being built. */
export function isBuilding({ routine }: Method): boolean {
  return routine.kind === 'constructor' || routine.kind === 'initializer';
}
