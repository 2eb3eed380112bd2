import type { SourceType } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import { type Deed, deedsIn } from '../code/Deed.js';
import { isAbstract } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { distinct, spotsOf } from '../Spot.js';
import { Holding } from './Holding.js';
import { cast, type PatternCheck, type Showing, unless } from './PatternCheck.js';

/** A decorator is a component, holds one, and passes calls on to it. */
export class DecoratorCheck implements PatternCheck {
  public readonly pattern = 'Decorator';

  public constructor(private readonly program: Program) {}

  public isNamedBy({ name }: SourceType): boolean {
    return /Decorator$|^D[eé]corateur|Decorateur$/.test(name);
  }

  public examine(component: SourceType): Showing {
    const { hierarchy } = this.program;
    const holdings = this.holdingsIn(component);
    const holders = holdings.map(({ owner }) => owner);
    const wrappers = distinct(holders.flatMap((holder) => [holder, ...hierarchy.below(holder)]));
    const concrete = wrappers.filter((wrapper) => !isAbstract(wrapper));
    const bases = holders.filter((holder) => hierarchy.below(holder).length > 0 || isAbstract(holder));
    const plain = [component, ...hierarchy.below(component)].filter(
      (type) => !isAbstract(type) && !wrappers.includes(type),
    );
    const forwards = holdings.flatMap((holding) => this.forwards(holding));
    const callers = new Set(holdings.flatMap(({ ownCalls }) => ownCalls.map(({ by }) => by.owner)));
    const mute = concrete.filter(
      (wrapper) => ![wrapper, ...hierarchy.above(wrapper)].some((type) => callers.has(type)),
    );
    const isPlain = plain.length > 0 || this.program.creationsOf(component).length > 0;
    // One class that passes one call on may be a link of a list, or an employee who asks the boss.
    const isWide = wrappers.length > 1 || distinct(forwards.map(({ value }) => value.name)).length > 1;
    return {
      participants: [
        ...cast('Component', [component]),
        ...cast(
          'ConcreteComponent',
          plain.filter((type) => type !== component),
        ),
        ...cast('Decorator', bases),
        ...cast(
          'ConcreteDecorator',
          concrete.filter((wrapper) => !bases.includes(wrapper)),
        ),
      ],
      proofs: spotsOf([holdings[0]?.field, forwards[0]]),
      missing: [
        ...unless(holdings.length > 0, 'not-wrapped', component),
        ...mute.flatMap((wrapper) => unless(false, 'never-called', wrapper, component.name)),
        ...unless(holdings.length === 0 || isPlain, 'no-plain-component', component),
      ],
      isEvident: isPlain && isWide && forwards.some((forward) => this.alwaysPassesAndAdds(forward)),
    };
  }

  /** One that holds two components, or a list, is a node of a tree. One that builds its own is a proxy. */
  private holdingsIn(component: SourceType): Holding[] {
    const fields = this.program
      .fieldsHolding(component)
      .filter(
        ({ owner, member }) =>
          !member.isStatic && owner !== component && this.program.hierarchy.isA(owner, component),
      );
    return [...groupBy(fields, ({ owner }) => owner).values()]
      .flatMap(([field, ...others]) => (field?.shape.depth === 0 && others.length === 0 ? [field] : []))
      .map((field) => new Holding(field, this.program))
      .filter(({ isGiven }) => isGiven);
  }

  private forwards({ ownCalls }: Holding): Deed[] {
    return ownCalls.filter(({ by, value }) => value.name === by.routine.name);
  }

  /** A link of a chain, or a guarding proxy, passes a call on only at times. A mere delegate adds nothing. */
  private alwaysPassesAndAdds(forward: Deed): boolean {
    const { owner, declared } = forward.by;
    const overrides = owner && declared ? this.program.overridesOf(owner, declared.member) : [];
    const throughSuper = deedsIn(overrides, 'call').filter(
      ({ value, by }) => value.of?.origin === 'super' && value.name === by.routine.name,
    );
    const passes = [forward, ...throughSuper].filter(({ isConditional }) => !isConditional);
    return passes.length > 0 && (overrides.length > 0 || !isOnly(forward));
  }
}

/** Its method does nothing but this call, with its own arguments. */
function isOnly({ by, value }: Deed): boolean {
  const others = by.deeds.filter((deed) => deed.value !== value && deed.value.name !== value.name);
  return others.length === 0 && value.parts.every(({ origin }) => origin === 'parameter');
}
