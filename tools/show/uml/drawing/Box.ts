import type { Member, SourceType } from '../../../read/code/SourceModel.js';

/** A rectangle of a class diagram. It stands for `type` alone, or for a `crowd` that `type` belongs to. */
export type Box = Readonly<{
  type: SourceType;
  crowd?: readonly SourceType[];

  /** The package that it is drawn in, outermost first. */
  folders: readonly string[];

  /** The pattern roles to show. */
  roles: readonly string[];
  members: readonly Member[];

  /** `full` gives every type, `brief` only the names of members and parameters, `name` no compartment. */
  detail: 'full' | 'brief' | 'name';
}>;

export function typesOf(box: Box): readonly SourceType[] {
  return box.crowd ?? [box.type];
}

/** What others, its subclasses included, may ask of a type. */
export function operationsOf({ members }: SourceType): Member[] {
  return members.filter(({ kind, visibility }) => kind === 'method' && visibility !== 'private');
}
