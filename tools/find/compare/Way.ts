import type { Member } from '../../read/code/SourceModel.js';
import type { DrawnArrow, DrawnEnd, DrawnRole } from '../../read/drawn/Drawn.js';
import type { DifferenceKind } from './Difference.js';
import type { Family } from './Family.js';
import { countsAgree, isNear } from './spelling.js';

const NO_ROLE: DrawnRole = { name: '', text: '', visibility: null };

/** An arrow, read from one of its ends: the class there has a field that holds the class at the other. */
export class Way {
  public readonly roles: readonly DrawnRole[];
  public readonly multiplicity: string | null;
  /** UML writes a role beside the class that plays it, and not beside the one that has the field. */
  public readonly hasRoleAtWrongEnd: boolean;

  public constructor(
    public readonly arrow: DrawnArrow,
    public readonly start: DrawnEnd,
    public readonly end: DrawnEnd,
    public readonly family: Family,
    public readonly target: string,
  ) {
    const isField = ({ name }: DrawnRole): boolean =>
      family.fieldsHolding(target).some((field) => field === family.fieldNamed(name));
    // A word of the label is a role only if it is plainly one: "owns" is the name of the association.
    const labelled = arrow.label.roles.filter((role) => role.visibility !== null || isField(role));
    const anchored =
      start.attribute === null ? [] : [{ ...NO_ROLE, name: start.attribute, text: start.attribute }];
    const misplaced = start.box === end.box || start.isPointed ? [] : start.roles.filter(isField);
    const named = end.roles.filter((role) => role.visibility !== null || isField(role));
    const candidates = [anchored, named, labelled, misplaced, end.roles.slice(0, 1)];
    this.roles = candidates.find(({ length }) => length > 0) ?? [NO_ROLE];
    this.hasRoleAtWrongEnd = this.roles === misplaced;
    const isLabelOfRole = labelled.length > 0 || arrow.label.roles.length === 0;
    const beside = this.hasRoleAtWrongEnd && start.multiplicity !== '1' ? start.multiplicity : null;
    this.multiplicity = end.multiplicity ?? beside ?? (isLabelOfRole ? arrow.label.multiplicity : null);
  }

  /** The field that a role names, even with a slip. */
  public fieldOf({ name }: DrawnRole, isTaken: (field: Member) => boolean): Member | undefined {
    const { family, target } = this;
    return (
      family.fieldNamed(name) ??
      family.fieldsHolding(target).find((field) => !isTaken(field) && isNear(field.name, name))
    );
  }

  /** Some name an arrow after the method that makes use of it, which promises no field. */
  public isNamedAfterMethod({ name, visibility }: DrawnRole): boolean {
    const methods = this.family.type.members.filter(({ kind }) => kind === 'method');
    const isField = this.family.fieldNamed(name) !== undefined;
    return visibility === null && !isField && methods.some((method) => isNear(method.name, name));
  }

  /** It names a role, counts, or bears a diamond: it cannot be taken for a mere use. */
  public promisesField(): boolean {
    const { start, end, roles, multiplicity } = this;
    return start.hasDiamond || end.hasDiamond || multiplicity !== null || roles.some(namesField);
  }

  public gapsOf(role: DrawnRole, field: Member, fields: readonly Member[]): DifferenceKind[] {
    const { family, target, multiplicity } = this;
    const counts = fields.flatMap((one) => family.countsOf(one, target));
    if (counts.length === 0) return ['type'];
    if (this.isNamedAfterMethod(role)) return [];
    const isMisnamed =
      family.fieldNamed(role.name) === undefined && (namesField(role) || isNear(role.name, field.name));
    const possible = fields.length > 1 || this.roles.length > 1 ? [...counts, '*'] : counts;
    // Whether a Java field may be null is only inferred, and no ground to contradict a `1`.
    const isInferred = family.type.package !== undefined && !/\bOptional\b/.test(field.type);
    const fits = (count: string): boolean =>
      countsAgree(multiplicity ?? count, isInferred && count === '0..1' ? '1' : count);
    const gaps: readonly (DifferenceKind | false)[] = [
      isMisnamed && 'name',
      role.visibility !== null && role.visibility !== field.visibility && 'visibility',
      multiplicity !== null && !possible.some(fits) && 'multiplicity',
    ];
    return gaps.filter((gap) => gap !== false);
  }
}

function namesField({ name, visibility }: DrawnRole): boolean {
  return visibility !== null || name.startsWith('m_');
}
