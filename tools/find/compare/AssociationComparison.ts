import type { Member, SourceType } from '../../read/code/SourceModel.js';
import type { DrawnArrow, DrawnEnd, DrawnRole } from '../../read/drawn/Drawn.js';
import type { Comparison } from './Comparison.js';
import type { NotationKind } from './Difference.js';
import type { MemberComparison } from './MemberComparison.js';
import { Way } from './Way.js';

/** An arrow, or one of its roles, behind which the code has no field. `back` is the same arrow read the other way. */
export type Loose = Readonly<{ way: Way; role: DrawnRole; back: Way | null }>;

/** The associations of the diagram against the fields of the code. */
export class AssociationComparison {
  public readonly loose: Loose[] = [];
  /** The fields that an arrow names. One that names none takes those that the others leave. */
  private readonly named = new Set<Member>();

  public constructor(
    private readonly comparison: Comparison,
    private readonly boxes: ReadonlyMap<SourceType, MemberComparison>,
  ) {
    const arrows = comparison.diagram.arrows
      .filter(({ kind }) => kind === 'association')
      .map((arrow) => ({
        forth: wayOf(arrow, arrow.from, arrow.to, comparison),
        back: wayOf(arrow, arrow.to, arrow.from, comparison),
      }));
    for (const { forth, back } of arrows)
      for (const way of forth?.start.isPointed === forth?.end.isPointed ? [forth, back] : [forth])
        this.claim(way);
    for (const { forth, back } of arrows) this.compare(forth, back);
  }

  private claim(way: Way | null): void {
    for (const { name } of way?.roles ?? []) {
      const field = way?.family.fieldNamed(name);
      if (field) this.named.add(field);
    }
  }

  private compare(forth: Way | null, back: Way | null): void {
    const ways = [forth, back].filter((way) => way !== null);
    const [first] = ways;
    if (first === undefined) return;
    const { from, to } = first.arrow;
    if (from.isPointed || to.isPointed) {
      for (const way of ways.filter(({ end }) => end.isPointed))
        this.follow(way, from.isPointed ? null : back);
      return;
    }
    // A line with no head says that one class knows the other, and not which.
    const held = ways.filter((way) => way.family.fieldsHolding(way.target).length > 0);
    const [owner] = held;
    if (owner === undefined) this.follow(first, null);
    const saysMore = (way: Way): boolean => way.end.roles.length > 0 || way.end.multiplicity !== null;
    const followed = from.box === to.box ? [held.find(saysMore) ?? owner] : held;
    for (const way of followed) if (way !== undefined) this.follow(way, null, way === owner);
  }

  private follow(way: Way, back: Way | null, checksNotation = true): void {
    const { family, arrow } = way;
    const { findings, identities } = this.comparison;
    for (const role of way.roles) {
      const fields = this.fieldsOf(way, role);
      const [field] = fields;
      for (const one of fields) findings.show(family.type, one);
      if (!identities.exists(way.end.box)) continue;
      if (field === undefined) this.loose.push({ way, role, back });
      else {
        const gaps = way.gapsOf(role, field, fields);
        const faults = checksNotation && !gaps.includes('type') ? this.faultsOf(way, field) : [];
        for (const kind of [...gaps, ...faults])
          findings.add(kind, family.type, field.name, arrow, field, family.holderOf(field));
      }
    }
  }

  private fieldsOf(way: Way, role: DrawnRole): Member[] {
    const meant = way.fieldOf(role, (field) => this.named.has(field));
    if (meant) return [meant];
    const all = way.family.fieldsHolding(way.target);
    const free = all.filter((field) => !this.named.has(field));
    const undrawn = free.filter((field) => !this.isAttribute(way, field));
    const candidates =
      [undrawn, free, role.visibility === null ? all : []].find(({ length }) => length > 0) ?? [];
    // A role that is no field's stands for one of them, and an arrow with no role for them all.
    return role.visibility === null ? candidates : candidates.slice(0, 1);
  }

  private isAttribute({ family }: Way, field: Member): boolean {
    return this.boxes.get(family.type)?.attributes.has(field) ?? false;
  }

  private faultsOf(way: Way, field: Member): NotationKind[] {
    const { arrow, start, end, multiplicity } = way;
    // An arrow that leaves from an attribute only shows where it leads.
    if (start.attribute !== null) return [];
    const isTwice = this.isAttribute(way, field);
    const isOneWay = !start.isPointed && (end.isPointed || end === arrow.from);
    const faults: readonly (NotationKind | false)[] = [
      arrow.isDashed && 'dashed-association',
      end.hasDiamond && !start.hasDiamond && isOneWay && 'diamond-end',
      way.hasRoleAtWrongEnd && 'role-end',
      isTwice && 'field-twice',
      multiplicity === null &&
        !isTwice &&
        !(way.hasRoleAtWrongEnd && start.multiplicity !== null) &&
        'no-multiplicity',
    ];
    return faults.filter((fault) => fault !== false);
  }
}

/** Nothing is known of the fields of a box that is no type of the code's. */
export function wayOf(
  arrow: DrawnArrow,
  start: DrawnEnd,
  end: DrawnEnd,
  { identities, families }: Comparison,
): Way | null {
  const type = identities.typeOf(start.box);
  return type ? new Way(arrow, start, end, families.of(type), identities.nameOf(end.box)) : null;
}
