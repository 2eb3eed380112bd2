import type { SourceType } from '../../../read/code/SourceModel.js';
import { isAbstract } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { distinct, spotsOf } from '../Spot.js';
import { Holding } from './Holding.js';
import { cast, type PatternCheck, type Showing, unless } from './PatternCheck.js';
import { StrategyEvidence } from './StrategyEvidence.js';

const NAME = /Strateg(y|ie)$|^I?Strat[eé]gie/;

/** A context holds one of several ways of doing one thing, and calls it without knowing which. */
export class StrategyCheck implements PatternCheck {
  public readonly pattern = 'Strategy';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    const isRoot = !this.program.hierarchy.above(type).some(({ name }) => NAME.test(name));
    return isAbstract(type) && NAME.test(type.name) && isRoot;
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
      ...unless(this.countOfWays(strategy, holdings) > 1, 'too-few-kinds', strategy),
      ...unless(contexts.length > 0, 'not-held', strategy),
      ...(owners[0] ? unless(calls.length > 0, 'never-called', owners[0], strategy.name) : []),
    ];
    const evidence = new StrategyEvidence(strategy, this.program);
    const chosen = asking.find((holding) => evidence.isChosenIn(holding));
    const shown = chosen ?? asking[0] ?? holdings[0];
    return {
      participants: [
        ...cast('Context', contexts),
        ...cast('Strategy', [strategy]),
        ...cast('ConcreteStrategy', ways),
      ],
      proofs: spotsOf([shown?.field, shown?.replacements[0], shown?.ownCalls[0] ?? calls[0]]),
      missing,
      isEvident: missing.length === 0 && chosen !== undefined && evidence.isAlgorithm(),
    };
  }

  /** An anonymous class is a way too, and so is a lambda, or each constant of an enum. */
  private countOfWays(strategy: SourceType, holdings: readonly Holding[]): number {
    const named = this.program.hierarchy
      .concreteBelow(strategy)
      .map(({ literals }) => Math.max(1, literals.length));
    const changes = holdings.flatMap((holding) => [...holding.writes, ...holding.changes]);
    const creations = holdings.flatMap(({ owner }) => this.program.creationsOf(owner));
    const given = [...changes.map(({ other }) => other), ...creations.flatMap(({ value }) => value.parts)];
    const lambdas = distinct(given.filter(({ origin }) => origin === 'lambda'));
    const unnamed = this.program.creationsOf(strategy).length + lambdas.length;
    return named.reduce((sum, count) => sum + count, unnamed);
  }
}
