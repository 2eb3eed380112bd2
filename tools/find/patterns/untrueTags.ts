import { plays } from '../../read/code/patternTag.js';
import { withAncestors } from '../../read/code/relations.js';
import type { SourceModel, SourceType } from '../../read/code/SourceModel.js';
import { parentRole } from './patternTable.js';

/** `type` claims `role`, but neither extends nor implements a type that plays `parent`. */
export type UntrueTag = Readonly<{ type: SourceType; pattern: string; role: string; parent: string }>;

export function untrueTags({ types, relations }: SourceModel): UntrueTag[] {
  return types.flatMap((type) =>
    type.roles.flatMap(({ pattern, role }) => {
      const parent = parentRole(pattern, role);
      if (parent === null) return [];
      const family = withAncestors([type.id], relations);
      const isTrue = types.some(
        (other) => other !== type && family.has(other.id) && plays(other.roles, pattern, parent),
      );
      return isTrue ? [] : [{ type, pattern, role, parent }];
    }),
  );
}
