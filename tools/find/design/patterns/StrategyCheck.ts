import type { SourceType } from '../../../read/code/SourceModel.js';
import { changesOf } from '../code/changesOf.js';
import { isBuilding } from '../code/Deed.js';
import { isAbstract, operationsIn } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { givesNothing } from '../code/Shape.js';
import { type Declared, optionsOf } from '../code/Value.js';
import { distinct, spotsOf } from '../Spot.js';
import { Holding } from './Holding.js';
import { cast, type PatternCheck, type Showing, unless } from './PatternCheck.js';

const MOST_OPERATIONS = 3;

/** A context holds one of several ways of doing one thing, and calls it without knowing which. */
export class StrategyCheck implements PatternCheck {
  public readonly pattern = 'Strategy';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    return isAbstract(type) && /Strateg(y|ie)$|^I?Strat[eé]gie/.test(type.name) && this.isRoot(type);
  }

  public examine(strategy: SourceType): Showing {
    const ways = this.program.hierarchy.concreteBelow(strategy);
    const holdings = Holding.around(strategy, this.program);
    const asking = holdings.filter(({ ownCalls }) => ownCalls.length > 0);
    const calls = this.program.members
      .of(strategy)
      .flatMap((operation) => this.program.callsTo(operation))
      .filter(({ by }) => !this.program.hierarchy.isA(by.owner, strategy));
    const owners = (asking.length > 0 ? asking : holdings).map(({ owner }) => owner);
    const contexts = asking.length > 0 ? owners : [...owners, ...calls.map(({ by }) => by.owner)];
    const missing = [
      ...unless(this.countOfWays(strategy) > 1, 'too-few-kinds', strategy),
      ...unless(contexts.length > 0, 'not-held', strategy),
      ...(owners[0] ? unless(calls.length > 0, 'never-called', owners[0], strategy.name) : []),
    ];
    const chosen = asking.find((holding) => this.isChosen(holding, strategy));
    const shown = chosen ?? asking[0] ?? holdings[0];
    return {
      participants: [
        ...cast('Context', contexts),
        ...cast('Strategy', [strategy]),
        ...cast('ConcreteStrategy', ways),
      ],
      proofs: spotsOf([shown?.field, shown?.replacements[0], shown?.ownCalls[0] ?? calls[0]]),
      missing,
      isEvident: missing.length === 0 && chosen !== undefined && this.isAlgorithm(strategy),
    };
  }

  private isRoot(type: SourceType): boolean {
    return !this.program.hierarchy.above(type).some((above) => this.isNamedBy(above));
  }

  /** An anonymous class is a way too, and so is a lambda, or each constant of an enum. */
  private countOfWays(strategy: SourceType): number {
    const named = this.program.hierarchy
      .concreteBelow(strategy)
      .map(({ literals }) => Math.max(1, literals.length));
    const given = Holding.around(strategy, this.program).flatMap(({ changes }) => changes);
    const lambdas = given.filter(({ other }) => other.origin === 'lambda');
    return named.reduce(
      (sum, count) => sum + count,
      this.program.creationsOf(strategy).length + lambdas.length,
    );
  }

  /** One job, done in several ways, by objects that are nothing else: no entity, no wrapper, no command. */
  private isAlgorithm(strategy: SourceType): boolean {
    const { hierarchy, members } = this.program;
    const operations = operationsIn(strategy);
    const ways = hierarchy.concreteBelow(strategy);
    const collaborators = (way: SourceType): Declared[] =>
      [way, ...hierarchy.above(way)]
        .flatMap((type) => members.fieldsOf(type))
        .filter(({ member, shape }) => !member.isStatic && shape.type !== null && shape.type.kind !== 'enum');
    const wraps = ways.some(
      (way) => way.kind !== 'enum' && collaborators(way).some(({ shape }) => hierarchy.isA(way, shape.type)),
    );
    const servants = ways.filter((way) =>
      collaborators(way).some((field) => new Holding(field, this.program).isGiven),
    );
    const hasState = members.fieldsOf(strategy).some(({ member }) => !member.isStatic && !member.isReadonly);
    return (
      isAbstract(strategy) &&
      ways.length > 1 &&
      operations.length <= MOST_OPERATIONS &&
      !operations.some(({ name }) => /^set[A-Z]/.test(name)) &&
      !hasState &&
      !wraps &&
      servants.length < ways.length / 2
    );
  }

  /** It can be swapped from outside, or else it is given once and computes an answer. */
  private isChosen(holding: Holding, strategy: SourceType): boolean {
    const asked = distinct(holding.ownCalls.map(({ value }) => value.declared));
    const computes = asked.some(({ member }) => member.parameters.length > 0 && !givesNothing(member));
    const isSwapped = holding.replacements.some(({ other }) => other.origin === 'parameter');
    const kinds = distinct(holding.writes.flatMap(({ other }) => optionsOf(other).map(({ made }) => made)));
    const isPicked = kinds.length > 1 || holding.replacements.some(({ other }) => other.origin === 'call');
    // A hierarchy of contexts over a hierarchy of helpers is a Bridge.
    const isBridged = this.program.hierarchy.concreteBelow(holding.owner).length > 1;
    const isSwappedByItself = holding.changes.some(({ by }) =>
      this.program.hierarchy.isA(by.owner, strategy),
    );
    if (isSwappedByItself) return false;
    return (
      isSwapped || (computes && (isPicked || (holding.isGiven && !isBridged && this.keepsNothing(strategy))))
    );
  }

  private keepsNothing(strategy: SourceType): boolean {
    const fields = this.program.hierarchy
      .below(strategy)
      .flatMap((way) => this.program.members.fieldsOf(way));
    return fields.every((field) => changesOf(field, this.program).every(({ by }) => isBuilding(by)));
  }
}
