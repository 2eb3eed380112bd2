import type { SourceType } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import type { Deed } from '../code/Deed.js';
import type { Program } from '../code/Program.js';
import { type Declared, isSelf } from '../code/Value.js';
import { spotsOf } from '../Spot.js';
import { Audience } from './Audience.js';
import { cast, type PatternCheck, type Showing, unless } from './PatternCheck.js';

/** A composite is a component, holds several, and answers a call by making it on each of them. */
export class CompositeCheck implements PatternCheck {
  public readonly pattern = 'Composite';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    const { hierarchy } = this.program;
    const isInFamily = hierarchy.above(type).length + hierarchy.below(type).length > 0;
    const hasList = this.program.members.fieldsOf(type).some(({ shape }) => shape.depth > 0);
    return isInFamily && hasList && type.name.includes('Composite');
  }

  public examine(component: SourceType): Showing {
    const { hierarchy } = this.program;
    const forks = this.forksIn(component);
    const groups = Audience.of(component, this.program).filter(
      ({ owner, field }) => hierarchy.isA(owner, component) && !field.member.isStatic,
    );
    const recursive = groups.filter((group) => this.recursions(group).length > 0);
    const nodes = [
      ...recursive.map((group) => ({ field: group.field, calls: this.recursions(group) })),
      ...forks,
    ];
    const holders = nodes.length > 0 ? nodes : groups.map(({ field }) => ({ field, calls: [] }));
    const [shown] = holders;
    const composites = holders.map(({ field }) => field.owner);
    const leaves = hierarchy
      .concreteBelow(component)
      .filter((type) => !this.hasChildren(type, composites, component));
    const missing = shown
      ? [
          ...unless(nodes.length > 0, 'children-never-called', shown.field.owner, component.name),
          ...unless(leaves.length > 0, 'no-leaf', component),
        ]
      : unless(false, 'no-children', component);
    const kinds = composites.flatMap((composite) => [composite, ...hierarchy.concreteBelow(composite)]);
    return {
      participants: [
        ...cast('Component', [component]),
        ...cast(
          'Composite',
          kinds.filter((type) => !leaves.includes(type)),
        ),
        ...cast('Leaf', leaves),
      ],
      proofs: spotsOf([shown?.field, shown?.calls[0]]),
      missing,
      isEvident: missing.length === 0,
    };
  }

  /** A node may keep its children in two fields, as a sum does, and pass a call on to both. */
  private forksIn(component: SourceType): Readonly<{ field: Declared; calls: readonly Deed[] }>[] {
    const branches = this.program
      .fieldsHolding(component)
      .filter(
        ({ owner, shape }) =>
          shape.depth === 0 && owner !== component && this.program.hierarchy.isA(owner, component),
      )
      .map((field) => ({
        field,
        calls: this.program.callsOn(field).filter(({ by, value }) => value.name === by.routine.name),
      }))
      .filter(({ calls }) => calls.some(({ isConditional }) => !isConditional));
    return [...groupBy(branches, ({ field }) => field.owner).values()]
      .filter(({ length }) => length > 1)
      .flat();
  }

  /** It is the method that the component declares, whether it loops itself or has a helper do it. */
  private recursions({ broadcasts, field }: Audience): Deed[] {
    const common = broadcasts.filter(({ value }) =>
      this.program.hierarchy.isA(field.shape.type, value.declared?.owner ?? field.shape.type),
    );
    return common.filter(({ by, value }) => {
      const callers = this.program.callsTo(by.declared).filter((call) => isSelf(call.value.of));
      return [by, ...callers.map((call) => call.by)].some(({ routine }) => routine.name === value.name);
    });
  }

  /** Where the component itself keeps the list, a leaf is a kind that never fills it. */
  private hasChildren(type: SourceType, composites: readonly SourceType[], component: SourceType): boolean {
    if (
      composites.some((composite) => composite !== component && this.program.hierarchy.isA(type, composite))
    )
      return true;
    const parameters = this.program.methodsOf(type).flatMap(({ routine }) => routine.parameters);
    const takesOthers = parameters.some((parameter) =>
      this.program.hierarchy.isA(this.program.members.shape(parameter.type, type.file, type).type, component),
    );
    return composites.includes(component) && takesOthers;
  }
}
