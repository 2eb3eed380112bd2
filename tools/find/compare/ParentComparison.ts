import type { SourceType } from '../../read/code/SourceModel.js';
import type { DrawnArrow } from '../../read/drawn/Drawn.js';
import type { Comparison } from './Comparison.js';

/** The arrows of inheritance against the `extends` and `implements` of the code. */
export class ParentComparison {
  private readonly wrong: Readonly<{ arrow: DrawnArrow; child: SourceType }>[] = [];

  public constructor(private readonly comparison: Comparison) {
    for (const arrow of comparison.diagram.arrows) if (arrow.kind === 'parent') this.compare(arrow);
  }

  /** Once the right arrows are all known, a wrong one can be told from one that is merely extra. */
  public explainWrongArrows(): void {
    for (const { arrow, child } of this.wrong) this.explain(arrow, child);
  }

  private compare(arrow: DrawnArrow): void {
    const { identities, families, findings } = this.comparison;
    const child = identities.typeOf(arrow.from.box);
    if (child === undefined || !identities.exists(arrow.to.box)) return;
    const name = identities.nameOf(arrow.to.box);
    const family = families.of(child);
    const parent = family.ancestors.find((ancestor) => ancestor.name === name);
    // Of a library's class, the model only knows that the file names it.
    const isOfLibrary = !identities.typeOf(arrow.to.box) && (family.names.has(name) || name === 'Object');
    if (parent === undefined && !isOfLibrary) this.wrong.push({ arrow, child });
    else findings.show(child, name);
    if (parent !== undefined) this.checkLine(arrow, child, parent);
  }

  private checkLine(arrow: DrawnArrow, child: SourceType, parent: SourceType): void {
    const { families, findings } = this.comparison;
    const direct = families.of(child).parents.find((one) => one.parent === parent);
    // A line that suits a box of the wrong kind is no second mistake.
    const isMisdrawn = [arrow.from.box.kind === 'interface', arrow.to.box.kind === 'interface'].some(
      (isInterface, at) => isInterface !== ([child, parent][at]?.kind === 'interface'),
    );
    if (direct === undefined || isMisdrawn || direct.isRealised === arrow.isDashed) return;
    const kind = direct.isRealised ? 'solid-realisation' : 'dashed-generalisation';
    findings.add(kind, child, null, arrow, clauseOf(parent, direct.isRealised));
  }

  private explain(arrow: DrawnArrow, child: SourceType): void {
    const { identities, families, findings } = this.comparison;
    const drawn = identities.typeOf(arrow.to.box);
    const family = families.of(child);
    const reversed = drawn && families.of(drawn).parents.find(({ parent }) => parent === child);
    const field = family
      .fieldsHolding(identities.nameOf(arrow.to.box))
      .find((one) => !findings.isShown(child, one));
    const undrawn = family.parents.find(
      ({ parent }) => identities.homes.has(parent) && !findings.isShown(child, parent.name),
    );
    if (drawn && reversed && !findings.isShown(drawn, child.name)) {
      findings.show(drawn, child.name);
      findings.add('reversed-parent', drawn, null, arrow, clauseOf(child, reversed.isRealised));
    } else if (undrawn) {
      findings.show(child, undrawn.parent.name);
      findings.add('parent', child, null, arrow, clauseOf(undrawn.parent, undrawn.isRealised));
    } else if (field && child.members.includes(field)) {
      findings.show(child, field);
      findings.add('arrow-kind', child, field.name, arrow, field);
    } else findings.add('extra-parent', child, null, arrow, null);
  }
}

export function clauseOf({ name }: SourceType, isRealised: boolean): string {
  return `${isRealised ? 'implements' : 'extends'} ${name}`;
}
