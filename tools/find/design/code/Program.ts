import type { ClassBody } from '../../../read/code/bodies/Phrase.js';
import type { Member, SourceModel, SourceType } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import { type Deed, deedsIn, type Method } from './Deed.js';
import { DeedReader } from './DeedReader.js';
import { Hierarchy } from './Hierarchy.js';
import { Members } from './Members.js';
import { Names } from './Names.js';
import { type Shape, UNKNOWN } from './Shape.js';
import { type Declared, fieldBehind } from './Value.js';

/** A project's code, indexed by the questions that a reader of design asks. Nothing of it is run. */
export class Program {
  public readonly hierarchy: Hierarchy;
  public readonly members: Members;
  public readonly methods: readonly Method[];
  private readonly byOwner: ReadonlyMap<SourceType | null, readonly Method[]>;
  private readonly byDeclaration: ReadonlyMap<Declared | null, readonly Method[]>;
  private readonly byHeldType: ReadonlyMap<SourceType | null, readonly Declared[]>;
  private readonly byField: ReadonlyMap<Declared | null, readonly Deed[]>;
  private readonly byCalled: ReadonlyMap<Declared | null, readonly Deed[]>;
  private readonly byMade: ReadonlyMap<SourceType | null, readonly Deed[]>;

  public constructor(public readonly model: SourceModel) {
    this.hierarchy = new Hierarchy(model);
    this.members = new Members(this.hierarchy, model.files);
    const free = model.files.flatMap(({ path, bodies }) =>
      bodies.filter(({ name }) => name === '').flatMap((body) => this.read(path, null, body)),
    );
    this.methods = [
      ...model.types.flatMap((type) => this.read(type.file, type, this.members.bodyOf(type))),
      ...free,
    ];
    const calls = deedsIn(this.methods, 'call');
    const writes = [...deedsIn(this.methods, 'assign'), ...deedsIn(this.methods, 'count')];
    const fields = model.types.flatMap((type) => this.members.fieldsOf(type));
    this.byOwner = groupBy(this.methods, ({ owner }) => owner);
    this.byDeclaration = groupBy(this.methods, ({ declared }) => declared);
    this.byHeldType = groupBy(fields, ({ shape }) => shape.type);
    this.byField = groupBy([...calls, ...writes], ({ kind, value }) =>
      fieldBehind(kind === 'call' ? value.of : value),
    );
    this.byCalled = groupBy(calls, ({ value }) => value.declared);
    this.byMade = groupBy(deedsIn(this.methods, 'new'), ({ value }) => value.made);
  }

  public methodsOf(...types: readonly SourceType[]): Method[] {
    return types.flatMap((type) => this.byOwner.get(type) ?? []);
  }

  public codeOf(method: Declared | null): Method | undefined {
    return method === null ? undefined : this.byDeclaration.get(method)?.[0];
  }

  /** The fields, of any class, that hold one or several of this type. */
  public fieldsHolding(type: SourceType): readonly Declared[] {
    return this.byHeldType.get(type) ?? [];
  }

  /** Calls on what a field holds, and on the items of that. */
  public callsOn(field: Declared): Deed[] {
    return this.byField.get(field)?.filter(({ kind }) => kind === 'call') ?? [];
  }

  /** Assignments to a field, and to its items. */
  public writesTo(field: Declared): Deed[] {
    return this.byField.get(field)?.filter(({ kind }) => kind !== 'call') ?? [];
  }

  public callsTo(method: Declared | null): readonly Deed[] {
    return method === null ? [] : (this.byCalled.get(method) ?? []);
  }

  /** Those that name it, and those that name the method that it overrides. */
  public callsToAnyVersionOf({ owner, routine, declared }: Method): Deed[] {
    const above = owner === null ? [] : this.hierarchy.above(owner);
    const versions = above.map((type) => this.members.method(type, routine.name, routine.parameters.length));
    return [...new Set([declared, ...versions])].flatMap((version) => this.callsTo(version));
  }

  /** It holds one, or calls or builds one. */
  public uses(user: SourceType, used: SourceType): boolean {
    const isUsed = ({ type }: Shape): boolean => this.hierarchy.isA(type, used);
    const deeds = this.methodsOf(user).flatMap((method) => method.deeds);
    return (
      this.members.of(user).some(({ shape }) => isUsed(shape)) ||
      deeds.some(({ value }) => isUsed(value.shape) || isUsed(value.of?.shape ?? UNKNOWN))
    );
  }

  public creationsOf(type: SourceType): readonly Deed[] {
    return this.byMade.get(type) ?? [];
  }

  /** The versions of a method that the types below `base` give. */
  public overridesOf(base: SourceType, { name, parameters }: Member): Method[] {
    return this.hierarchy
      .below(base)
      .flatMap((type) => this.methodsOf(type))
      .filter(({ routine, file }) => {
        const isOverload = file.endsWith('.java') && routine.parameters.length !== parameters.length;
        return routine.name === name && routine.kind !== 'initializer' && !isOverload;
      });
  }

  private read(file: string, owner: SourceType | null, body: ClassBody | undefined): Method[] {
    const own = groupBy(owner === null ? [] : this.members.of(owner), ({ member }) => member.name);
    return (body?.routines ?? []).map((routine) => {
      const namesakes = routine.kind === 'initializer' ? [] : (own.get(routine.name) ?? []);
      const declared =
        namesakes.findLast(
          ({ member }) => (member.lines?.line ?? 0) <= routine.line && member.kind !== 'field',
        ) ?? null;
      return new DeedReader(new Names(this.members, file, owner), {
        file,
        owner,
        routine,
        declared,
      }).readMethod();
    });
  }
}
