import type { SourceType } from '../../../read/code/SourceModel.js';
import { type Deed, deedsIn, isBuilding } from '../code/Deed.js';
import type { Program } from '../code/Program.js';
import { type Declared, optionsOf } from '../code/Value.js';
import { spotsOf } from '../Spot.js';
import { cast, type PatternCheck, type Showing, unless } from './PatternCheck.js';

/** A class keeps its only instance in a static field, gives it to all, and lets nobody else build one. */
export class SingletonCheck implements PatternCheck {
  public readonly pattern = 'Singleton';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    const hasAccess = this.program.members
      .of(type)
      .some(
        ({ member, shape }) =>
          member.isStatic &&
          member.name === 'getInstance' &&
          member.parameters.length === 0 &&
          shape.type === type,
      );
    return type.kind === 'class' && (hasAccess || type.name.endsWith('Singleton'));
  }

  public examine(type: SourceType): Showing {
    const participants = cast('Singleton', [type]);
    if (type.kind === 'enum') {
      const isOne = type.literals.length === 1 && type.file.endsWith('.java');
      const acts = this.program
        .methodsOf(type)
        .some(({ routine }) => routine.kind === 'method' && !routine.name.startsWith('get'));
      const isEvident = isOne && (acts || type.literals[0] === 'INSTANCE');
      return { participants, proofs: [type], missing: unless(isOne, 'no-instance', type), isEvident };
    }
    const instances = this.instancesOf(type);
    const [instance] = instances;
    const constructors = this.program.members.of(type).filter(({ member }) => member.kind === 'constructor');
    const isClosed =
      constructors.length > 0 &&
      constructors.every(({ member }) => /private|protected/.test(member.visibility));
    const access = instance && this.accessTo(instance, type);
    const creations = this.program.creationsOf(type);
    const missing = [
      ...unless(instance !== undefined, 'no-instance', type),
      ...unless(instance === undefined || creations.length > 0, 'never-built', type),
      ...unless(isClosed, 'open-constructor', type),
      ...(instance ? unless(access !== undefined, 'no-access', type) : []),
      ...(instance
        ? unless(instances.length === 1 && this.isBuiltOnce(instance, creations), 'built-again', type)
        : []),
    ];
    return {
      participants,
      proofs: spotsOf([instance, constructors[0], access]),
      missing,
      isEvident: missing.length === 0,
    };
  }

  /** In the class, or in a holder nested in it. Its type may be an interface of the class. */
  private instancesOf(type: SourceType): Declared[] {
    const { hierarchy, members } = this.program;
    const nested = this.program
      .fieldsHolding(type)
      .filter(({ owner }) => members.around(owner).includes(type));
    return [...members.fieldsOf(type), ...nested].filter(
      ({ member, shape }) => member.isStatic && shape.depth === 0 && hierarchy.isA(type, shape.type),
    );
  }

  private accessTo(instance: Declared, type: SourceType): Declared | Deed | undefined {
    if (instance.owner === type && instance.member.visibility === 'public' && instance.member.isReadonly)
      return instance;
    return deedsIn(this.program.methodsOf(type), 'return').find(
      ({ by, value }) =>
        by.routine.isStatic && optionsOf(value).some(({ declared }) => declared === instance),
    );
  }

  /** Each creation goes into the field: as the class is loaded, or after a test. */
  private isBuiltOnce(instance: Declared, creations: readonly Deed[]): boolean {
    const kept = this.program
      .writesTo(instance)
      .filter(({ by, isConditional }) => isBuilding(by) || isConditional);
    const values = kept.flatMap(({ other }) => optionsOf(other));
    return creations.every(({ value }) =>
      values.some(({ parts, made }) => made !== null && parts === value.parts),
    );
  }
}
