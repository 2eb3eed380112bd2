import { reachable } from '../../../read/code/reachable.js';
import type { SourceType } from '../../../read/code/SourceModel.js';
import { type Deed, deedsIn, isBuilding, type Method } from '../code/Deed.js';
import { operationsIn } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { spotsOf } from '../Spot.js';
import { cast, type PatternCheck, type Showing, unless } from './PatternCheck.js';

/** A method of a base class fixes the order of some steps, and leaves them to the subclasses. */
export class TemplateMethodCheck implements PatternCheck {
  public readonly pattern = 'TemplateMethod';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    return operationsIn(type).some(({ name }) => name === 'templateMethod');
  }

  public examine(base: SourceType): Showing {
    const kinds = this.program.hierarchy.concreteBelow(base);
    const templates = this.program
      .methodsOf(base)
      .filter(
        (method) =>
          !isBuilding(method) && !method.routine.isStatic && method.declared?.member.visibility !== 'private',
      )
      .map((method) => ({ method, steps: kinds.length > 0 ? this.stepsOf(method, base) : [] }))
      .filter(({ steps }) => steps.length > 0)
      .sort((first, second) => second.steps.length - first.steps.length);
    const evident = templates.find(({ method, steps }) => this.isSkeleton(method, steps, base));
    const shown = evident ?? templates[0];
    return {
      participants: [...cast('AbstractClass', [base]), ...cast('ConcreteClass', kinds)],
      proofs: spotsOf([shown?.method, ...(shown?.steps ?? [])]),
      missing: unless(shown !== undefined, 'no-template', base),
      isEvident: evident !== undefined,
    };
  }

  /** Its calls, and those of its private helpers, to methods of its own that subclasses write. */
  private stepsOf(template: Method, base: SourceType): Deed[] {
    const ownCalls = (method: Method): Deed[] =>
      deedsIn([method], 'call').filter(({ value }) => value.of?.origin === 'this');
    const helpers = reachable([template], (method) =>
      ownCalls(method).flatMap(({ value: { declared } }) =>
        declared?.member.visibility === 'private' ? (this.program.codeOf(declared) ?? []) : [],
      ),
    );
    const steps = [...helpers].flatMap(ownCalls).filter((call) => {
      const { declared } = call.value;
      return declared !== null && declared !== template.declared && this.versionsOf(call, base).length > 0;
    });
    return [...new Map(steps.map((step) => [step.value.name, step])).values()];
  }

  /** To ask a subclass for a constant, or for a new object, is not to leave it a step of an algorithm. */
  private isSkeleton(template: Method, steps: readonly Deed[], base: SourceType): boolean {
    const acting = steps.filter((step) => this.versionsOf(step, base).some(acts));
    const open = acting.filter(({ value }) => this.program.codeOf(value.declared) === undefined);
    const isKept =
      template.declared !== null && this.program.overridesOf(base, template.declared.member).length === 0;
    const isOnlyForSubclasses = open.some(({ value }) => value.declared?.member.visibility === 'protected');
    const hasOwnSteps = deedsIn([template], 'call').length > 1;
    const isShared = open.some((step) => this.versionsOf(step, base).length > 1);
    return (
      isKept && open.length > 0 && (acting.length > 1 || (isOnlyForSubclasses && hasOwnSteps && isShared))
    );
  }

  private versionsOf({ value: { declared } }: Deed, base: SourceType): Method[] {
    return declared ? this.program.overridesOf(base, declared.member) : [];
  }
}

function acts({ deeds }: Method): boolean {
  return deeds.some(({ kind }) => kind === 'call' || kind === 'assign' || kind === 'count');
}
