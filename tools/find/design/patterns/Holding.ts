import { reachable } from '../../../read/code/reachable.js';
import type { SourceType } from '../../../read/code/SourceModel.js';
import { type Deed, isBuilding, type Method } from '../code/Deed.js';
import { isAbstract } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { type Declared, optionsOf, OTHER } from '../code/Value.js';

/** A field that holds one object of a hierarchy: how it is filled, and what is asked of it. */
export class Holding {
  public readonly owner: SourceType = this.field.owner;
  public readonly calls: readonly Deed[];
  public readonly writes: readonly Deed[];

  public constructor(
    public readonly field: Declared,
    private readonly program: Program,
  ) {
    this.calls = program.callsOn(field).filter(({ value }) => value.declared !== null);
    this.writes = program.writesTo(field).filter(({ other }) => other.origin !== 'null');
  }

  /** Those of classes outside the hierarchy. */
  public static around(base: SourceType, program: Program): Holding[] {
    if (!isAbstract(base) && program.hierarchy.below(base).length === 0) return [];
    return program
      .fieldsHolding(base)
      .filter(
        ({ owner, shape }) =>
          shape.depth === 0 && owner.kind !== 'interface' && !program.hierarchy.isA(owner, base),
      )
      .map((field) => new Holding(field, program));
  }

  /** Those made by its own class, or by a subclass. */
  public get ownCalls(): Deed[] {
    return this.calls.filter(({ by }) => this.program.hierarchy.isA(by.owner, this.owner));
  }

  /** A constructor or a setter receives it. If nothing sets a final field, the constructor is a generated one. */
  public get isGiven(): boolean {
    if (this.writes.length === 0) return this.field.member.isReadonly;
    return this.writes.some(({ other }) => optionsOf(other).some(({ origin }) => origin === 'parameter'));
  }

  public get replacements(): Deed[] {
    return this.writes.filter(({ by }) => !isBuilding(by));
  }

  /** Each time that it gets a new value, with that value in `other`. A call to a setter counts as an assignment. */
  public get changes(): Deed[] {
    const followed = new Set<Method>();
    const callsPassingOn = ({ by, other }: Deed): Deed[] => {
      const rank = by.routine.parameters.findIndex(
        ({ name }) => other.origin === 'parameter' && other.name === name,
      );
      if (rank === -1 || followed.has(by)) return [];
      followed.add(by);
      return this.program
        .callsToAnyVersionOf(by)
        .map((call) => ({ ...call, other: call.value.parts[rank] ?? OTHER }));
    };
    return [...reachable(this.replacements, callsPassingOn)];
  }
}
