import { isInheritance } from '../../../read/code/relations.js';
import type { Relation, TypeId } from '../../../read/code/SourceModel.js';

/** About how many rows a diagram will take: each arrow puts one of its ends below the other. */
export function rowsOf(relations: readonly Relation[]): number {
  const steps: { upper: TypeId; lower: TypeId }[] = [];
  for (const relation of relations) {
    const { from, to } = relation;
    const step = isInheritance(relation) ? { upper: to, lower: from } : { upper: from, lower: to };
    // A decorator points back up to its own supertype, which takes no further row.
    const goesBack = steps.some(({ upper, lower }) => upper === step.lower && lower === step.upper);
    if (from !== to && !goesBack) steps.push(step);
  }
  let row = steps.map(({ upper }) => upper);
  let rows = 0;
  for (; row.length > 0 && rows <= steps.length; rows++)
    row = steps.filter(({ upper }) => row.includes(upper)).map(({ lower }) => lower);
  return rows;
}
