import type { Member, SourceType } from '../../read/code/SourceModel.js';
import type { DrawnRole } from '../../read/drawn/Drawn.js';
import { wayOf } from './AssociationComparison.js';
import type { Loose } from './AssociationComparison.js';
import type { Comparison } from './Comparison.js';
import type { MemberComparison } from './MemberComparison.js';
import { clauseOf } from './ParentComparison.js';
import { bareName } from './spelling.js';
import type { Way } from './Way.js';

/** Names the one mistake behind each arrow for which the code has no field. */
export class LooseArrows {
  public constructor(
    private readonly comparison: Comparison,
    private readonly boxes: ReadonlyMap<SourceType, MemberComparison>,
  ) {}

  public explain({ way, role, back }: Loose): void {
    const isTold =
      this.repeatsAttribute(way, role) ||
      way.isNamedAfterMethod(role) ||
      this.standsForParent(way) ||
      this.isReversed(way, back) ||
      this.leadsToKin(way) ||
      this.leavesFromKin(way, role);
    if (isTold) return;
    const kind = !way.promisesField() && this.mayUse(way) ? 'solid-dependency' : 'extra-association';
    this.comparison.findings.add(kind, way.family.type, role.name || null, way.arrow, null);
  }

  /** A dependency is a matter of judgement. A solid one is a fault, and false too if nothing ties the two. */
  public explainDependencies(): void {
    const { diagram, identities, findings } = this.comparison;
    for (const arrow of diagram.arrows.filter(({ kind }) => kind === 'dependency')) {
      const way = wayOf(arrow, arrow.from, arrow.to, this.comparison);
      if (way === null || !identities.exists(arrow.to.box) || this.standsForParent(way) || arrow.isDashed)
        continue;
      const { type } = way.family;
      const fields = this.undrawnFields(way);
      for (const field of fields) findings.show(type, field);
      if (fields[0]) findings.add('arrow-kind', type, fields[0].name, arrow, fields[0]);
      else findings.add(this.mayUse(way) ? 'solid-dependency' : 'extra-dependency', type, null, arrow, null);
    }
  }

  /** The box lists the same field, and that line is told. */
  private repeatsAttribute({ family }: Way, { name }: DrawnRole): boolean {
    const lines = this.boxes.get(family.type)?.unpaired ?? [];
    return lines.some((line) => line.parameters === null && bareName(line.name) === bareName(name));
  }

  private standsForParent({ family, arrow, target }: Way): boolean {
    const { findings } = this.comparison;
    const meant = family.parents.find(({ parent }) => parent.name === target);
    if (meant === undefined || findings.isShown(family.type, target)) return false;
    findings.show(family.type, target);
    findings.add('arrow-kind', family.type, null, arrow, clauseOf(meant.parent, meant.isRealised));
    return true;
  }

  private isReversed(way: Way, back: Way | null): boolean {
    if (back === null || (!way.promisesField() && this.namesTarget(way))) return false;
    const fields = this.undrawnFields(back);
    const named = [...back.roles, ...way.roles].map(({ name }) => back.family.fieldNamed(name));
    const meant = fields.filter((field) => named.includes(field));
    const [field] = meant.length > 0 ? meant : fields;
    if (field === undefined) return this.standsForParent(back);
    const { type } = back.family;
    const isNamed = [...back.roles, ...way.roles].some(({ visibility }) => visibility !== null);
    for (const one of isNamed ? [field] : fields) this.comparison.findings.show(type, one);
    this.comparison.findings.add('reversed-association', type, field.name, way.arrow, field);
    return true;
  }

  /** To the parent of the field's type, or to one of its children. */
  private leadsToKin(way: Way): boolean {
    const { identities, families, findings } = this.comparison;
    const { type, holdings } = way.family;
    const target = identities.typeOf(way.end.box);
    const meant = holdings.find(
      ({ field, held }) =>
        target &&
        families.areKin(held, target) &&
        type.members.includes(field) &&
        !findings.isShown(type, field),
    );
    if (meant === undefined || (!way.promisesField() && this.namesTarget(way))) return false;
    findings.show(type, meant.field);
    findings.add('type', type, meant.field.name, way.arrow, meant.field);
    return true;
  }

  /** It leaves from a parent, and the field is in its children. */
  private leavesFromKin(way: Way, role: DrawnRole): boolean {
    const { families, findings } = this.comparison;
    const isMeant = ({ name }: Member): boolean =>
      role.visibility === null || bareName(name) === bareName(role.name);
    const places = [...this.boxes.keys()]
      .map((type) => families.of(type))
      .filter(({ ancestors }) => way.promisesField() && ancestors.includes(way.family.type))
      .flatMap((family) =>
        this.undrawnFields({ family, target: way.target })
          .filter(isMeant)
          .map((field) => ({ type: family.type, field })),
      );
    for (const { type, field } of places) findings.show(type, field);
    const [place] = places;
    if (place)
      findings.add('misplaced-member', way.family.type, place.field.name, way.arrow, place.field, place.type);
    return place !== undefined;
  }

  private undrawnFields({ family, target }: Pick<Way, 'family' | 'target'>): Member[] {
    const { type } = family;
    const isUndrawn = (field: Member): boolean => !this.comparison.findings.isShown(type, field);
    return family.fieldsHolding(target).filter((field) => type.members.includes(field) && isUndrawn(field));
  }

  private namesTarget({ family, target, end }: Way): boolean {
    const { identities, families } = this.comparison;
    const type = identities.typeOf(end.box);
    return type ? families.names(family.type, type) : family.names.has(target);
  }

  /** In `board.deck().draw()`, a class uses another without naming it. */
  private mayUse(way: Way): boolean {
    const target = this.comparison.identities.typeOf(way.end.box);
    const inherited = target ? this.comparison.families.of(target).inherited : [];
    const members = [...(target?.members ?? []), ...inherited].filter(
      ({ visibility }) => visibility !== 'private',
    );
    const names = [...members.map(({ name }) => name), ...(target?.literals ?? [])];
    return this.namesTarget(way) || names.some((name) => way.family.names.has(name));
  }
}
