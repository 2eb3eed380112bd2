// What a PlantUML class diagram says, as plain data. What it leaves unsaid is `null`, or an empty type.
import type { Parameter, TypeKind, Visibility } from '../code/SourceModel.js';

/** Counted from 1, in the file as it was written. */
export type Line = Readonly<{ line: number; text: string }>;

export type DrawnMember = Parameter &
  Readonly<{
    line: number;
    /** Without its visibility and modifiers. */
    text: string;
    visibility: Visibility | null;
    isStatic: boolean;
    isAbstract: boolean;
    isConstructor: boolean;
    /** It says `{redefines}` or `@Override`. */
    redefines: boolean;
    /** `[static]`, which PlantUML prints and does not understand. */
    strayModifier: string | null;
    /** `null` without brackets. */
    parameters: readonly Parameter[] | null;
  }>;

export interface DrawnBox {
  readonly name: string;
  /** Its packages, then its alias or else its name. */
  readonly path: string;
  readonly line: number;
  /** `null` if only an arrow names it. */
  readonly kind: TypeKind | null;
  readonly members: readonly DrawnMember[];
  /** An interface that is drawn as a small circle has no room for members. */
  readonly isCircle: boolean;
  /** Its closing brace was forgotten. */
  readonly isUnclosed: boolean;
}

/** The name of a field, on an arrow. `text` is as it was written. */
export type DrawnRole = Readonly<{ name: string; text: string; visibility: Visibility | null }>;

export type Words = Readonly<{ roles: readonly DrawnRole[]; multiplicity: string | null }>;

/** `attribute` is the `bag` of `Trainer::bag --> Bag`. */
export type DrawnEnd = Words &
  Readonly<{ box: DrawnBox; attribute: string | null; isPointed: boolean; hasDiamond: boolean }>;

/** A `parent` goes from the child. Any other arrow that points one way only points `to`. */
export type DrawnArrow = Readonly<{
  kind: 'parent' | 'association' | 'dependency';
  line: number;
  text: string;
  isDashed: boolean;
  from: DrawnEnd;
  to: DrawnEnd;
  label: Words;
}>;

export type DrawnDiagram = Readonly<{
  file: string;
  boxes: readonly DrawnBox[];
  arrows: readonly DrawnArrow[];
  unread: readonly Line[];
  /** What it claims to show: all the code, some types in full, or only what it draws. */
  extent: 'whole' | 'some types' | 'excerpt';
}>;
