import type { SourceType } from '../../../read/code/SourceModel.js';
import type { KnownPattern } from '../../patterns/patternTable.js';
import type { Program } from '../code/Program.js';
import { AbstractFactoryCheck } from './AbstractFactoryCheck.js';
import { claimsOf } from './Claim.js';
import { CompositeCheck } from './CompositeCheck.js';
import { DecoratorCheck } from './DecoratorCheck.js';
import { FactoryCheck } from './FactoryCheck.js';
import { FactoryMethodCheck } from './FactoryMethodCheck.js';
import { type Finding, Findings } from './Findings.js';
import { ObserverCheck } from './ObserverCheck.js';
import type { PatternCheck, Showing } from './PatternCheck.js';
import { SingletonCheck } from './SingletonCheck.js';
import { StateCheck } from './StateCheck.js';
import { StrategyCheck } from './StrategyCheck.js';
import { TemplateMethodCheck } from './TemplateMethodCheck.js';

type Centred = Showing & Readonly<{ centre: SourceType }>;

/** A centre that is plainly one of the first is not also told as the second, unless it is tagged so. */
const OUTRANKS: Readonly<Partial<Record<KnownPattern, readonly KnownPattern[]>>> = {
  Strategy: ['State', 'Observer', 'Decorator', 'Composite', 'FactoryMethod', 'AbstractFactory'],
  Factory: ['FactoryMethod', 'AbstractFactory'],
  FactoryMethod: ['State'],
};

/** The patterns that the code plainly shows, and those that it claims, with what they lack. */
export function findPatterns(program: Program): Finding[] {
  const checks = [
    StateCheck,
    StrategyCheck,
    ObserverCheck,
    DecoratorCheck,
    CompositeCheck,
    SingletonCheck,
    TemplateMethodCheck,
    FactoryCheck,
    FactoryMethodCheck,
    AbstractFactoryCheck,
  ].map((Check): PatternCheck => new Check(program));
  const { types } = program.hierarchy;
  const examined = checks.map((check) => ({
    check,
    showings: types.map((centre): Centred => ({ ...check.examine(centre), centre })),
  }));
  return examined.flatMap(({ check, showings }) => {
    const taken = new Set(
      examined
        .filter((other) => OUTRANKS[check.pattern]?.includes(other.check.pattern))
        .flatMap((other) => other.showings.filter(({ isEvident }) => isEvident).map(({ centre }) => centre)),
    );
    const findings = new Findings(check.pattern, showings, program);
    for (const showing of showings)
      if (showing.isEvident && !taken.has(showing.centre)) findings.add(showing);
    for (const claim of findings.inOrder(claimsOf(check, types)))
      if (claim.role !== null || check.pattern !== 'Factory' || !taken.has(claim.type))
        findings.settle(claim);
    return findings.all();
  });
}
