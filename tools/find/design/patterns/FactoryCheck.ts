import type { SourceType } from '../../../read/code/SourceModel.js';
import { type Deed, deedsIn, isBuilding, type Method } from '../code/Deed.js';
import type { Program } from '../code/Program.js';
import { givesNothing } from '../code/Shape.js';
import { isSelf, optionsOf } from '../code/Value.js';
import { distinct, spotsOf } from '../Spot.js';
import { cast, type PatternCheck, type Showing, unless } from './PatternCheck.js';
import { type Product, productsOf, stockOf, typesOf } from './productsOf.js';

const NAME = /Factory$|^I?Fabrique|Fabrique$/;

/** One class builds the objects of a kind for the others, which name none of their concrete classes. */
export class FactoryCheck implements PatternCheck {
  public readonly pattern = 'Factory';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    const isRoot = !this.program.hierarchy.above(type).some(({ name }) => NAME.test(name));
    // What builds a library's objects, or one that is generic, cannot be judged from here.
    const givesOurs = this.program.members
      .of(type)
      .some(({ member, shape }) => member.kind === 'method' && shape.type !== null && shape.type !== type);
    const hasCode = this.program.methodsOf(type, ...this.program.hierarchy.below(type)).length > 0;
    return isRoot && givesOurs && hasCode && type.kind !== 'enum' && NAME.test(type.name);
  }

  public examine(factory: SourceType): Showing {
    const { hierarchy } = this.program;
    const kinds = hierarchy.concreteBelow(factory);
    const offered = this.program
      .methodsOf(factory, ...kinds)
      .filter(
        ({ routine, declared }) => routine.kind === 'method' && declared?.member.visibility !== 'private',
      );
    const choosing = offered.filter((method) => this.isDeclaredBy(factory, method) && this.chooses(method));
    const makers = choosing.length > 0 ? choosing : offered.filter((method) => this.mayCreate(method));
    const products = makers.flatMap((method) => this.madeBy(method));
    const results = distinct(makers.map(({ declared }) => declared?.shape.type));

    return {
      participants: [
        ...cast('Factory', [factory]),
        ...cast(
          'ConcreteFactory',
          kinds.filter((kind) =>
            makers.some(({ owner, routine }) => !routine.isStatic && hierarchy.isA(kind, owner)),
          ),
        ),
        ...cast('Product', results),
        ...cast(
          'ConcreteProduct',
          typesOf(products).filter((type) => !results.includes(type)),
        ),
      ],
      proofs: spotsOf([makers[0], ...products.slice(0, 2).map(({ creation }) => creation)]),
      missing: unless(makers.length > 0, 'creates-nothing', factory),
      isEvident: choosing.length > 0,
    };
  }

  private isDeclaredBy(factory: SourceType, { routine: { name } }: Method): boolean {
    const declares = ({ members }: SourceType): boolean => members.some((member) => member.name === name);
    return declares(factory) && !this.program.hierarchy.above(factory).some(declares);
  }

  /** What it gets from another method, a `clone` for one, may well be new. */
  private mayCreate(method: Method): boolean {
    const asksAnother = deedsIn([method], 'return').some(({ value }) => value.origin === 'call');
    return this.madeBy(method).length > 0 || (asksAnother && (method.declared?.shape.type ?? null) !== null);
  }

  private madeBy(method: Method): Product[] {
    const products = productsOf(method, this.program);
    return products.length > 0 ? products : stockOf(method, this.program);
  }

  /** It picks among several classes, behind their common type. A state that names its successor is no factory, nor a service. */
  private chooses(method: Method): boolean {
    const result = method.declared?.shape.type ?? null;
    const isSibling = !method.routine.isStatic && this.program.hierarchy.isA(method.owner, result);
    const own = productsOf(method, this.program).filter(
      ({ creation: { by } }) => by.owner === method.owner || isBuilding(by),
    );
    const helpers = own.map(({ creation }) => creation.by).filter((by) => !isBuilding(by));
    const deeds = distinct([method, ...helpers]).flatMap((maker) => maker.deeds);
    const isService = deeds.some((deed) => this.isOtherWork(deed, result));
    return result !== null && !isSibling && !isService && typesOf(own).length > 1;
  }

  /** It changes its own object, gives orders to another, or has another make the result. To set up what it has built is fine. */
  private isOtherWork({ kind, value: { origin, declared, of } }: Deed, result: SourceType | null): boolean {
    if (declared === null || of === null || declared.member.isStatic) return false;
    if (kind === 'assign' || kind === 'count') return origin === 'field' && isSelf(of);
    const isOnNewObject = optionsOf(of).some(({ made }) => made !== null);
    if (kind !== 'call' || isOnNewObject) return false;
    return (
      givesNothing(declared.member) ||
      (!isSelf(of) && this.program.hierarchy.isA(declared.shape.type, result))
    );
  }
}
