import type { SourceType } from '../../../read/code/SourceModel.js';
import { type Deed, deedsIn, isBuilding, type Method } from '../code/Deed.js';
import { isAbstract, operationsIn } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { fieldBehind, ingredientsOf, isSelf, optionsOf, type Value } from '../code/Value.js';
import { distinct, spotsOf } from '../Spot.js';
import { Holding } from './Holding.js';
import { cast, type PatternCheck, type Showing, unless } from './PatternCheck.js';

/** A context hands its requests to the object in one field, and that object changes as a result. */
export class StateCheck implements PatternCheck {
  public readonly pattern = 'State';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    const hasBehaviour = operationsIn(type).some(({ name }) => !/^(get|set|is|toString)/.test(name));
    return (
      isAbstract(type) &&
      hasBehaviour &&
      /State$|^I?[EÉ]tat/.test(type.name) &&
      this.program.hierarchy.below(type).length > 0
    );
  }

  public examine(state: SourceType): Showing {
    const states = this.program.hierarchy.concreteBelow(state);
    const holdings = Holding.around(state, this.program);
    const asked = holdings.filter(({ calls }) => calls.length > 0);
    const changing = asked.filter(({ replacements }) => replacements.length > 0);
    const driven = changing.filter((holding) => this.transitions(holding, state).length > 0);
    const contexts = [driven, changing, asked, holdings].find((some) => some.length > 0) ?? [];
    const [context] = contexts;
    const missing = [
      ...unless(states.length > 1, 'too-few-kinds', state),
      ...unless(context !== undefined, 'not-held', state),
      ...(context ? unless(asked.length > 0, 'never-called', context.owner, state.name) : []),
      ...(context
        ? unless(context.replacements.length > 0, 'never-replaced', context.owner, state.name)
        : []),
    ];
    const changes = context ? [...this.transitions(context, state), ...context.replacements] : [];
    return {
      participants: [
        ...cast(
          'Context',
          contexts.map(({ owner }) => owner),
        ),
        ...cast('State', [state]),
        ...cast('ConcreteState', states),
      ],
      proofs: spotsOf([context?.field, context?.ownCalls[0] ?? context?.calls[0], changes[0]]),
      missing,
      isEvident: missing.length === 0 && driven.length > 0,
    };
  }

  /** The changes that follow from the present state. This is what tells a State from a Strategy. */
  private transitions(holding: Holding, state: SourceType): Deed[] {
    const { hierarchy } = this.program;
    const { changes } = holding;
    // To empty the field, or to take what another context holds, is no transition.
    const namesState = ({ other }: Deed): boolean =>
      hierarchy.isA(other.made ?? other.shape.type, state) &&
      !['this', 'parameter'].includes(other.origin) &&
      other.declared !== holding.field;
    const byStates = changes.filter((change) => hierarchy.isA(change.by.owner, state) && namesState(change));
    const fromAnswers = changes.filter(({ other }) =>
      ingredientsOf(other).some((value) => this.namesSuccessor(value, holding, state)),
    );
    const askedByStates = holding.replacements.filter(
      (change) =>
        namesState(change) &&
        this.program.callsToAnyVersionOf(change.by).some((call) => hierarchy.isA(call.by.owner, state)),
    );
    return [...byStates, ...askedByStates, ...fromAnswers, ...this.chosenByContext(holding, state)];
  }

  /** A call to the state, whose answer is another state, or the name of one. */
  private namesSuccessor({ origin, of, declared }: Value, holding: Holding, state: SourceType): boolean {
    if (origin !== 'call' || declared === null || !this.program.hierarchy.isA(of?.shape.type ?? null, state))
      return false;
    if (declared.shape.type?.kind === 'enum') return fieldBehind(of) === holding.field;
    const returns = deedsIn(this.program.overridesOf(state, declared.member), 'return');
    return returns.some(({ by, value }) =>
      optionsOf(value).some((next) => this.isAnotherState(next, state, by)),
    );
  }

  /** Not itself, nor a copy of itself, nor what a decorator or a tree holds or wraps. */
  private isAnotherState(value: Value, state: SourceType, { owner, routine }: Method): boolean {
    const next = value.made ?? value.shape.type;
    const isInner = value.origin === 'field' && isSelf(value.of) && next === state;
    const isPassedOn = value.origin === 'call' && value.name === routine.name;
    const isWrapping = value.parts.some((part) => isSelf(part) || part.shape.type === state);
    return (
      this.program.hierarchy.isA(next, state) && next !== owner && !isInner && !isPassedOn && !isWrapping
    );
  }

  /** The context looks at which state it is in, and goes to another. */
  private chosenByContext({ changes, field, owner }: Holding, state: SourceType): Deed[] {
    const own = changes.filter(
      ({ by, other }) => by.owner === owner && other.made !== null && !isBuilding(by),
    );
    const looks = ({ by }: Deed): boolean =>
      by.deeds.some(
        ({ kind, value }) =>
          (kind === 'is' && value.declared === field) ||
          (kind === 'call' && value.name === 'getClass' && value.of?.declared === field),
      );
    const knowsContext = ({ other }: Deed): boolean => other.parts.some(isSelf);
    const kinds = distinct(own.map(({ other }) => other.made)).filter((made) => made !== state);
    // Several kinds in one method, with no look at the present one, are a choice made once.
    const isSpread = distinct(own.map(({ by }) => by)).length > 1;
    return kinds.length > 1
      ? own.filter((change) => looks(change) || (isSpread && knowsContext(change)))
      : [];
  }
}
