import { isAssociation, withAncestors } from '../../read/code/relations.js';
import type { Association, Member, SourceModel, SourceType } from '../../read/code/SourceModel.js';
import { bareName, multiplicityOfType } from '../../read/drawn/notation.js';

/** A type with all that it inherits: to draw that again in its box, or as its arrow, is no fault. */
export class Family {
  public readonly ancestors: readonly SourceType[];
  public readonly inherited: readonly Member[];
  public readonly links: readonly Association[];
  private readonly fields: readonly Member[];

  public constructor(
    public readonly type: SourceType,
    private readonly model: SourceModel,
    /** An excerpt may draw an arrow to the role that a field's type plays: one of its ancestors. */
    private readonly widens = false,
  ) {
    const ids = withAncestors([type.id], model.relations);
    this.ancestors = model.types.filter((other) => other !== type && ids.has(other.id));
    // Only in TypeScript is a constructor inherited, by a class that has none.
    const takesOver = type.package === undefined && !type.members.some(({ kind }) => kind === 'constructor');
    this.inherited = this.ancestors
      .flatMap(({ members }) => members)
      .filter(({ kind }) => kind !== 'constructor' || takesOver);
    this.links = model.relations.filter(isAssociation).filter(({ from }) => ids.has(from));
    this.fields = [...type.members, ...this.inherited].filter(({ kind }) =>
      ['field', 'accessor'].includes(kind),
    );
  }

  public fieldNamed(name: string): Member | undefined {
    return this.fields.find((field) => bareName(field.name) === bareName(name));
  }

  /** The types that its fields hold, and their ancestors, to which an excerpt may draw the arrow instead. */
  public heldTypes(): SourceType[] {
    const ids = withAncestors(
      this.links.map(({ to }) => to),
      this.model.relations,
    );
    return this.model.types.filter(({ id }) => ids.has(id));
  }

  public fieldsHolding(target: string): Member[] {
    return this.fields.filter((field) => this.countsOf(field, target).length > 0);
  }

  /** The model knows how many of the program's types a field holds. Of a library's, only its text tells. */
  public countsOf({ name, type }: Member, target: string): string[] {
    const { types, relations } = this.model;
    const leadsThere = ({ to }: Association): boolean => {
      const ids = withAncestors([to], this.widens ? relations : []);
      return types.some((one) => one.name === target && ids.has(one.id));
    };
    const links = this.links.filter((link) => link.field.name === name && leadsThere(link));
    if (links.length > 0) return links.map(({ multiplicity }) => multiplicity);
    return type.split(/[^\p{L}\d_$]+/u).includes(target) ? [multiplicityOfType(type)] : [];
  }
}
