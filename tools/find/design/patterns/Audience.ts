import type { SourceType } from '../../../read/code/SourceModel.js';
import { changesOf } from '../code/changesOf.js';
import { type Deed, deedsIn, isBuilding, type Method } from '../code/Deed.js';
import { ADDS } from '../code/libraryCalls.js';
import type { Program } from '../code/Program.js';
import { type Declared, fieldBehind, isSelf } from '../code/Value.js';

/** A field that holds a collection of objects: how they come and go, and what all of them are told. */
export class Audience {
  public readonly owner: SourceType = this.field.owner;

  /** Calls on each of its items in turn. */
  public readonly broadcasts: readonly Deed[];
  public readonly calls: readonly Deed[];
  private readonly changes: readonly Deed[];

  public constructor(
    public readonly field: Declared,
    private readonly program: Program,
  ) {
    const direct = program.callsOn(field).filter(({ value }) => value.of?.shape.depth === 0);
    this.calls = [...direct, ...this.callsThroughAccessor()];
    this.broadcasts = this.calls.filter(({ isRepeated }) => isRepeated);
    this.changes = changesOf(field, program);
  }

  public static of(item: SourceType, program: Program): Audience[] {
    return program
      .fieldsHolding(item)
      .filter(({ shape, owner }) => shape.depth > 0 && owner.kind !== 'interface')
      .map((field) => new Audience(field, program));
  }

  /** Where one that is given as a parameter joins. */
  public get arrivals(): Deed[] {
    return this.changes.filter(({ kind, value, other }) => {
      const given = kind === 'call' ? (ADDS.test(value.name) ? value.parts : []) : [other, ...other.parts];
      return given.some(
        ({ origin, shape }) => origin === 'parameter' && shape.name === this.field.shape.name,
      );
    });
  }

  /** Where one that is given as a parameter leaves. */
  public get departures(): Deed[] {
    return this.changes.filter(
      (change) => !isBuilding(change.by) && !this.arrivals.includes(change) && this.takesOne(change.by),
    );
  }

  /** It is emptied as it is gone through: a queue of jobs. */
  public get isConsumed(): boolean {
    return this.broadcasts.some(({ by }) => this.changes.some((change) => change.by === by));
  }

  /** As in `childAt(i).draw()`. */
  private callsThroughAccessor(): Deed[] {
    const returns = deedsIn(this.program.methodsOf(this.owner), 'return');
    const accessors = returns
      .filter(({ value }) => value.origin !== 'field' && fieldBehind(value) === this.field)
      .map(({ by }) => by.routine.name);
    if (accessors.length === 0) return [];
    return deedsIn(
      this.program.methodsOf(this.owner, ...this.program.hierarchy.below(this.owner)),
      'call',
    ).filter(({ value: { of } }) => {
      const source = of?.origin === 'item' ? of.of : of;
      return (
        of?.shape.depth === 0 &&
        source?.origin === 'call' &&
        isSelf(source.of) &&
        accessors.includes(source.name)
      );
    });
  }

  private takesOne({ routine, file, owner }: Method): boolean {
    return routine.parameters.some(
      ({ type }) => this.program.members.shape(type, file, owner).name === this.field.shape.name,
    );
  }
}
