import type { Member } from '../../read/code/SourceModel.js';
import type { DifferenceKind } from './Difference.js';
import type { DrawnRole } from '../../read/drawn/Drawn.js';
import type { Family } from './Family.js';
import { countsAgree, isNear } from '../../read/drawn/notation.js';

/** The fields that an arrow stands for. One that names none takes those that the other arrows leave. */
export function fieldsOfRole(
  role: DrawnRole,
  target: string,
  family: Family,
  others: readonly DrawnRole[],
): Member[] {
  const all = family.fieldsHolding(target);
  const free = all.filter((field) => !others.some(({ name }) => family.fieldNamed(name) === field));
  const meant = family.fieldNamed(role.name) ?? free.find(({ name }) => isNear(name, role.name));
  if (meant) return [meant];
  return free.length > 0 || role.visibility !== null ? free : all;
}

export function roleGaps(
  { name, visibility, multiplicity }: DrawnRole,
  target: string,
  family: Family,
  fields: readonly Member[],
): DifferenceKind[] {
  const [field] = fields;
  const counts = fields.flatMap((one) => family.countsOf(one, target));
  const isExact = counts.length > 0 && family.fieldNamed(name) !== undefined;
  // Some name an arrow after the method that makes use of it, which promises no field.
  const isMethod = family.type.members.some(
    (member) => member.kind === 'method' && isNear(member.name, name),
  );
  if (isMethod && !isExact && visibility === null) return [];
  if (field === undefined) return ['extra-association'];
  if (counts.length === 0) return ['type'];
  const namesField = visibility !== null || name.startsWith('m_') || isNear(name, field.name);
  const possible = fields.length > 1 ? [...counts, '*'] : counts;
  const gaps: readonly (DifferenceKind | false)[] = [
    namesField && !isExact && 'name',
    visibility !== null && visibility !== field.visibility && 'visibility',
    multiplicity !== null && !possible.some((count) => countsAgree(multiplicity, count)) && 'multiplicity',
  ];
  return gaps.filter((gap) => gap !== false);
}
