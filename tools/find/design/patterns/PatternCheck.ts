import type { SourceType } from '../../../read/code/SourceModel.js';
import type { KnownPattern } from '../../patterns/patternTable.js';
import { distinct, type Spot } from '../Spot.js';

export type Player = Readonly<{ role: string; type: SourceType }>;

export type LackKind =
  | 'too-few-kinds'
  | 'not-held'
  | 'never-called'
  | 'never-replaced'
  | 'no-audience'
  | 'no-registration'
  | 'never-notified'
  | 'not-wrapped'
  | 'no-plain-component'
  | 'no-children'
  | 'children-never-called'
  | 'no-leaf'
  | 'no-instance'
  | 'never-built'
  | 'open-constructor'
  | 'no-access'
  | 'built-again'
  | 'no-template'
  | 'creates-nothing'
  | 'no-creation-method'
  | 'one-product'
  | 'no-part';

/** What the textbook asks and `type` does not do. `other` names the type, or the role, that it is about. */
export type Lack = Readonly<{ kind: LackKind; type: SourceType; other: string }>;

/** What the code shows of a pattern, around one type. */
export type Showing = Readonly<{
  participants: readonly Player[];
  proofs: readonly Spot[];
  missing: readonly Lack[];

  /** It could hardly be anything else, so it is told though nobody claims it. */
  isEvident: boolean;
}>;

/** States what the textbook asks of one pattern. */
export interface PatternCheck {
  readonly pattern: KnownPattern;

  /** Whether a type's names plainly claim the pattern. */
  isNamedBy(type: SourceType): boolean;

  /** How far the pattern holds around this type, taken as its centre: the State, the Component, the Creator. */
  examine(centre: SourceType): Showing;
}

export function cast(role: string, types: readonly (SourceType | null | undefined)[]): Player[] {
  return distinct(types).map((type) => ({ role, type }));
}

/** Nothing, if the condition holds. */
export function unless(holds: boolean, kind: LackKind, type: SourceType, other: string = ''): Lack[] {
  return holds ? [] : [{ kind, type, other }];
}
