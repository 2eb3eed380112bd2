// What a PlantUML class diagram says, as plain data. What it leaves unsaid is `null`, or an empty type.
import type { Parameter, TypeKind, Visibility } from '../code/SourceModel.js';

export type DrawnMember = Parameter &
  Readonly<{
    line: number;

    /** Without its visibility and modifiers. */
    text: string;
    visibility: Visibility | null;
    isStatic: boolean;
    isAbstract: boolean;
    isConstructor: boolean;

    /** `null` without brackets. */
    parameters: readonly Parameter[] | null;
  }>;

/** A box that only an arrow names has no kind. `path` ends with its alias, or else its name. */
export type DrawnBox = Readonly<{
  name: string;
  path: string;
  line: number;
  kind: TypeKind | null;
  members: DrawnMember[];
}>;

/** What an arrow says of the field behind it. `text` is as it was written. */
export type DrawnRole = Readonly<{
  name: string;
  text: string;
  visibility: Visibility | null;
  multiplicity: string | null;
}>;

/**
 * From a child to its parent, or from a field's owner to its type. A `line` has no direction, and is given both
 * ways. A `use` is a solid arrow that calls itself a dependency.
 */
export type DrawnArrow = DrawnRole &
  Readonly<{ kind: 'parent' | 'association' | 'line' | 'use'; line: number; from: DrawnBox; to: DrawnBox }>;

export type UnreadLine = Readonly<{ line: number; text: string }>;

export type DrawnDiagram = Readonly<{
  file: string;
  boxes: readonly DrawnBox[];
  arrows: readonly DrawnArrow[];
  unread: readonly UnreadLine[];

  /** What it claims to show: all the code, some types in full, or only what it draws. */
  extent: 'whole' | 'some types' | 'excerpt';
}>;
