import type { Member, SourceType } from '../../read/code/SourceModel.js';
import { bareName, multiplicityOfType } from './spelling.js';

export type Parenthood = Readonly<{ parent: SourceType; isRealised: boolean }>;

/** A field and what it holds. `roles` are that type and its ancestors, and `targets` where its arrow may lead. */
export type Holding = Readonly<{
  field: Member;
  multiplicity: string;
  held: SourceType;
  roles: readonly SourceType[];
  targets: readonly SourceType[];
}>;

/** A type with all that it inherits: to draw that again in its box, or as its arrow, is no fault. */
export class Family {
  public readonly inherited: readonly Member[];
  private readonly fields: readonly Member[];

  public constructor(
    public readonly type: SourceType,
    public readonly parents: readonly Parenthood[],
    public readonly ancestors: readonly SourceType[],
    public readonly holdings: readonly Holding[],
    /** The identifiers of its file, and of its ancestors' files. */
    public readonly names: ReadonlySet<string>,
  ) {
    // Only in TypeScript is a constructor inherited, by a class that has none.
    const takesOver = type.package === undefined && !type.members.some(({ kind }) => kind === 'constructor');
    this.inherited = ancestors
      .flatMap(({ members, supplied = [] }) => [...members, ...supplied])
      .filter(({ kind }) => kind !== 'constructor' || takesOver);
    const all = new Set([...type.members, ...this.inherited, ...holdings.map(({ field }) => field)]);
    this.fields = [...all].filter(({ kind }) => kind === 'field' || kind === 'accessor');
  }

  /** The one among itself and its ancestors that declares a member. */
  public holderOf(member: Member): SourceType {
    return [this.type, ...this.ancestors].find(({ members }) => members.includes(member)) ?? this.type;
  }

  public fieldNamed(name: string): Member | undefined {
    const namesakes = this.fields.filter((field) => bareName(field.name) === bareName(name));
    // An arrow stands for `#hand` rather than for the getter `hand`.
    const stored = namesakes.filter(({ kind }) => kind === 'field');
    return (
      stored.find((field) => field.name === name && this.type.members.includes(field)) ??
      stored[0] ??
      namesakes[0]
    );
  }

  public fieldsHolding(target: string): Member[] {
    return this.fields.filter((field) => this.countsOf(field, target).length > 0);
  }

  /** The model knows how many of the program's types a field holds. Of a library's, only its text tells. */
  public countsOf({ name, type }: Member, target: string): string[] {
    const counts = this.holdings
      .filter(({ field, targets }) => field.name === name && targets.some((one) => one.name === target))
      .map(({ multiplicity }) => multiplicity);
    if (counts.length > 0) return counts;
    return type.split(/[^\p{L}\d_$]+/u).includes(target) ? [multiplicityOfType(type)] : [];
  }
}
