import type { Member, SourceType } from '../../../read/code/SourceModel.js';
import { changesOf } from '../code/changesOf.js';
import { isBuilding } from '../code/Deed.js';
import { isAbstract, operationsIn } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { givesNothing } from '../code/Shape.js';
import { type Declared, optionsOf } from '../code/Value.js';
import { distinct } from '../Spot.js';
import { Holding } from './Holding.js';

const MOST_OPERATIONS = 3;

/** Many things are an interface in a field. This says when one can only be a Strategy. */
export class StrategyEvidence {
  private readonly ways: readonly SourceType[];
  private readonly operations: readonly Member[];

  public constructor(
    private readonly strategy: SourceType,
    private readonly program: Program,
  ) {
    this.ways = program.hierarchy.concreteBelow(strategy);
    this.operations = operationsIn(strategy);
  }

  /** One job, done in several ways, by objects that are nothing else. */
  public isAlgorithm(): boolean {
    if (!isAbstract(this.strategy) || this.ways.length < 2 || this.operations.length > MOST_OPERATIONS)
      return false;
    return !this.isThing() && !this.isStore() && !this.hasWrappers() && !this.areCommands();
  }

  /** Someone else decides which way the context holds. */
  public isChosenIn(holding: Holding): boolean {
    if (holding.changes.some(({ by }) => this.program.hierarchy.isA(by.owner, this.strategy))) return false;
    if (holding.replacements.some(({ other }) => other.origin === 'parameter')) return true;
    if (!holding.ownCalls.some(({ value }) => value.declared !== null && computes(value.declared.member)))
      return false;
    return isPicked(holding) || (holding.isGiven && !this.isBridge(holding) && this.keepsNothing());
  }

  /** An item or a weapon has data of its own. */
  private isThing(): boolean {
    const hasData = this.program.members.fieldsOf(this.strategy).some(({ member }) => !member.isStatic);
    return hasData || this.operations.some(({ name }) => /^set\p{Lu}/u.test(name));
  }

  /** One method takes something in, and another gives something out: a DAO. */
  private isStore(): boolean {
    const takesIn = this.operations.some(
      (operation) => givesNothing(operation) && operation.parameters.length > 0,
    );
    return takesIn && this.operations.some((operation) => !givesNothing(operation));
  }

  /** A decorator or a proxy holds another of its kind. An enum that holds a lambda is neither. */
  private hasWrappers(): boolean {
    return this.ways
      .filter(({ kind }) => kind !== 'enum')
      .some((way) =>
        this.collaboratorsOf(way).some(({ shape }) => this.program.hierarchy.isA(way, shape.type)),
      );
  }

  /** A command, or an adapter, is given the object that does the work. */
  private areCommands(): boolean {
    const isServant = (way: SourceType): boolean =>
      way.kind !== 'enum' &&
      this.collaboratorsOf(way).some((field) => new Holding(field, this.program).isGiven);
    return this.ways.filter(isServant).length >= this.ways.length / 2;
  }

  /** A hierarchy of contexts over a hierarchy of helpers. */
  private isBridge({ owner }: Holding): boolean {
    return this.program.hierarchy.concreteBelow(owner).length > 1;
  }

  private keepsNothing(): boolean {
    const fields = this.ways.flatMap((way) => this.program.members.fieldsOf(way));
    return fields.every((field) => changesOf(field, this.program).every(({ by }) => isBuilding(by)));
  }

  private collaboratorsOf(way: SourceType): Declared[] {
    return [way, ...this.program.hierarchy.above(way)]
      .flatMap((type) => this.program.members.fieldsOf(type))
      .filter(({ member, shape }) => !member.isStatic && shape.type !== null && shape.type.kind !== 'enum');
  }
}

function computes(operation: Member): boolean {
  return operation.parameters.length > 0 && !givesNothing(operation);
}

/** The context takes one of several classes, or asks another object for one. */
function isPicked({ writes, replacements }: Holding): boolean {
  const classes = distinct(writes.flatMap(({ other }) => optionsOf(other).map(({ made }) => made)));
  return classes.length > 1 || replacements.some(({ other }) => other.origin === 'call');
}
