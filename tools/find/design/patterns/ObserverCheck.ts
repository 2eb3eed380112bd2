import type { SourceType } from '../../../read/code/SourceModel.js';
import { type Deed, deedsIn, isBuilding } from '../code/Deed.js';
import { isAbstract, operationsIn } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { givesNothing } from '../code/Shape.js';
import { isSelf } from '../code/Value.js';
import { spotsOf } from '../Spot.js';
import { Audience } from './Audience.js';
import { libraryObserver } from './libraryObserver.js';
import { cast, type Lack, type PatternCheck, type Showing, unless } from './PatternCheck.js';

/** A subject keeps those who sign up, knows nothing else of them, and tells them all when something happens. */
export class ObserverCheck implements PatternCheck {
  public readonly pattern = 'Observer';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    const isRoot = this.program.hierarchy.above(type).length === 0;
    return isAbstract(type) && isRoot && /Observer$|^I?Observateur/.test(type.name);
  }

  /** The centre is the observers' type or, where they are functions or a library's, the subject. */
  public examine(centre: SourceType): Showing {
    const lent = libraryObserver(centre, this.program);
    if (lent) return lent;
    const functions = this.program.members
      .fieldsOf(centre)
      .filter(({ shape }) => shape.depth > 0 && shape.type === null)
      .map((field) => new Audience(field, this.program))
      .filter((audience) => this.isOfCallbacks(audience) && this.isEvident(audience));
    if (functions.length > 0) return this.showing(functions, null, []);
    const audiences = Audience.of(centre, this.program);
    const evident = audiences.filter(
      (audience) => this.onlyListens(centre, audience) && this.isEvident(audience),
    );
    if (evident.length > 0) return this.showing(evident, centre, []);
    const told = audiences.filter(({ broadcasts }) => broadcasts.length > 0);
    const best = told.find(({ arrivals }) => arrivals.length > 0) ?? told[0] ?? audiences[0];
    const missing = best
      ? [
          ...unless(best.arrivals.length > 0, 'no-registration', best.owner, centre.name),
          ...unless(best.broadcasts.length > 0, 'never-notified', best.owner, centre.name),
        ]
      : unless(false, 'no-audience', centre);
    return { ...this.showing(best ? [best] : [], centre, missing), isEvident: false };
  }

  private showing(
    audiences: readonly Audience[],
    observer: SourceType | null,
    missing: readonly Lack[],
  ): Showing {
    const { hierarchy } = this.program;
    const [first] = audiences;
    const subjects = audiences.map(({ owner }) => owner);
    const signUp = first?.arrivals[0]?.by.routine.name;
    const below = subjects.flatMap((subject) => hierarchy.concreteBelow(subject));
    const faces = [...subjects, ...below]
      .flatMap((subject) => hierarchy.above(subject))
      .filter(
        (above) => above.kind === 'interface' && operationsIn(above).some(({ name }) => name === signUp),
      );
    const isConcrete = (subject: SourceType): boolean =>
      !isAbstract(subject) && faces.some((face) => hierarchy.isA(subject, face));
    return {
      participants: [
        ...cast('Subject', [...faces, ...subjects.filter((subject) => !isConcrete(subject))]),
        ...cast('ConcreteSubject', [...subjects.filter(isConcrete), ...below]),
        ...cast('Observer', [observer]),
        ...cast('ConcreteObserver', observer ? hierarchy.concreteBelow(observer) : []),
      ],
      proofs: spotsOf([first?.field, first?.arrivals[0], first?.broadcasts[0]]),
      missing,
      isEvident: true,
    };
  }

  private isOfCallbacks({ calls, field }: Audience): boolean {
    const isCallback = /Consumer$|^Runnable$|Listener$|^Observer$/.test(field.shape.name);
    return isCallback || (calls.length > 0 && calls.every(({ value }) => value.name === ''));
  }

  /** Entities in a world, and children in a group, are also called in a loop. But they have a life of their own. */
  private onlyListens(observer: SourceType, { owner, broadcasts }: Audience): boolean {
    const { hierarchy, members } = this.program;
    const data = members
      .fieldsOf(observer)
      .filter(({ member, shape }) => !member.isStatic && !hierarchy.isA(owner, shape.type));
    const isTold = broadcasts.every(
      ({ value }) => value.declared === null || givesNothing(value.declared.member),
    );
    const answers = operationsIn(observer).filter((operation) => !givesNothing(operation));
    return (
      isAbstract(observer) &&
      !hierarchy.isA(owner, observer) &&
      data.length === 0 &&
      isTold &&
      answers.length === 0
    );
  }

  private isEvident(audience: Audience): boolean {
    const { arrivals, broadcasts, departures } = audience;
    if (!arrivals.some(({ by }) => !isBuilding(by)) || audience.isConsumed) return false;
    return broadcasts.some((broadcast) => {
      const { parts, name } = broadcast.value;
      if (/^(close|dispose|destroy)$/.test(name)) return false;
      const tellsOfItself = parts.some(
        (part) => isSelf(part) || (part.origin === 'field' && isSelf(part.of)),
      );
      return (
        tellsOfItself ||
        this.followsChange(broadcast, audience) ||
        (departures.length > 0 && parts.length > 0)
      );
    });
  }

  /** It is sent by a method that changes the subject, or by one that such a method calls. */
  private followsChange({ by }: Deed, { owner, field }: Audience): boolean {
    const callers = this.program
      .callsToAnyVersionOf(by)
      .map((call) => call.by)
      .filter((caller) => this.program.hierarchy.isA(caller.owner, owner));
    const writes = [...deedsIn([by, ...callers], 'assign'), ...deedsIn([by, ...callers], 'count')];
    const changesItself = writes.some(({ value }) => isSelf(value.of) && value.declared !== field);
    return changesItself || callers.some((caller) => caller.owner !== owner);
  }
}
