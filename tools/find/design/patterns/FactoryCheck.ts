import type { SourceType } from '../../../read/code/SourceModel.js';
import { isBuilding, type Method } from '../code/Deed.js';
import { isAbstract } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { distinct, spotsOf } from '../Spot.js';
import { cast, type PatternCheck, type Showing, unless } from './PatternCheck.js';
import { type Product, productsOf, stockOf, typesOf } from './productsOf.js';

/** One class builds the objects of a kind for the others, which name none of their concrete classes. */
export class FactoryCheck implements PatternCheck {
  public readonly pattern = 'Factory';

  public constructor(private readonly program: Program) {}

  public isNamedBy(type: SourceType): boolean {
    const isRoot = !this.program.hierarchy.above(type).some((above) => this.isNamedBy(above));
    // What builds a library's objects, or one that is generic, cannot be judged from here.
    const givesOurs = this.program.members
      .of(type)
      .some(({ member, shape }) => member.kind === 'method' && shape.type !== null && shape.type !== type);
    return isRoot && givesOurs && type.kind !== 'enum' && /Factory$|^I?Fabrique|Fabrique$/.test(type.name);
  }

  public examine(factory: SourceType): Showing {
    const { hierarchy } = this.program;
    const kinds = hierarchy.concreteBelow(factory);
    const offered = this.program
      .methodsOf(factory, ...kinds)
      .filter(
        ({ routine, declared }) => routine.kind === 'method' && declared?.member.visibility !== 'private',
      );
    const choosing = offered.filter((method) => method.owner === factory && this.chooses(method));
    const makers =
      choosing.length > 0 ? choosing : offered.filter((method) => this.madeBy(method).length > 0);
    const products = makers.flatMap((method) => this.madeBy(method));
    const results = distinct(makers.map(({ declared }) => declared?.shape.type));
    const isOpen = isAbstract(factory) && choosing.length === 0;
    return {
      participants: [
        ...cast('Factory', [factory]),
        ...cast('ConcreteFactory', isOpen ? kinds : []),
        ...cast('Product', results),
        ...cast(
          'ConcreteProduct',
          typesOf(products).filter((type) => !results.includes(type)),
        ),
      ],
      proofs: spotsOf([makers[0], ...products.slice(0, 2).map(({ creation }) => creation)]),
      missing: unless(products.length > 0, 'creates-nothing', factory),
      isEvident: choosing.length > 0,
    };
  }

  private madeBy(method: Method): Product[] {
    const products = productsOf(method, this.program);
    return products.length > 0 ? products : stockOf(method, this.program);
  }

  /** It picks among several classes, behind their common type. A state that names its successor is no factory. */
  private chooses(method: Method): boolean {
    const result = method.declared?.shape.type ?? null;
    const isSibling = !method.routine.isStatic && this.program.hierarchy.isA(method.owner, result);
    const own = productsOf(method, this.program).filter(
      ({ creation: { by } }) => by.owner === method.owner || isBuilding(by),
    );
    return result !== null && !isSibling && typesOf(own).length > 1;
  }
}
