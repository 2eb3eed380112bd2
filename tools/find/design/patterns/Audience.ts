import type { SourceType } from '../../../read/code/SourceModel.js';
import { changesOf } from '../code/changesOf.js';
import { type Deed, isBuilding, type Method } from '../code/Deed.js';
import { ADDS } from '../code/libraryCalls.js';
import type { Program } from '../code/Program.js';
import type { Declared } from '../code/Value.js';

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
    this.calls = program.callsOn(field).filter(({ value }) => value.of?.shape.depth === 0);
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

  private takesOne({ routine, file, owner }: Method): boolean {
    return routine.parameters.some(
      ({ type }) => this.program.members.shape(type, file, owner).name === this.field.shape.name,
    );
  }
}
