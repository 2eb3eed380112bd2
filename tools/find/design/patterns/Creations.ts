import type { SourceType } from '../../../read/code/SourceModel.js';
import { deedsIn, isBuilding, type Method } from '../code/Deed.js';
import { operationsIn } from '../code/Hierarchy.js';
import type { Program } from '../code/Program.js';
import { givesNothing } from '../code/Shape.js';
import type { Declared } from '../code/Value.js';
import { distinct, spotsOf } from '../Spot.js';
import { cast, type Showing } from './PatternCheck.js';
import { type Product, productsOf, stockOf, typesOf } from './productsOf.js';

/** A method that a base declares, and that its subclasses each answer with an object of their choice. */
export type Creation = Readonly<{
  method: Declared;
  result: SourceType;
  products: readonly Product[];
  makers: readonly SourceType[];
}>;

/** The methods by which the subclasses of a type choose what is built. */
export class Creations {
  public readonly all: readonly Creation[];

  public constructor(
    private readonly base: SourceType,
    private readonly program: Program,
  ) {
    const methods = program.hierarchy.below(base).length > 0 ? program.members.of(base) : [];
    this.all = methods.flatMap((method) => this.creationBy(method));
  }

  /** Those for which two subclasses really build different classes. */
  public get varied(): Creation[] {
    return this.all.filter(({ makers, products }) => makers.length > 1 && typesOf(products).length > 1);
  }

  /** Several kinds of product, and no work of its own in which it would use them. */
  public get areFamily(): boolean {
    const results = distinct(this.varied.map(({ result }) => result));
    const hasWork = this.program
      .methodsOf(this.base)
      .some((method) => !isBuilding(method) && !method.routine.isStatic);
    return results.length > 1 && !hasWork && this.all.length > operationsIn(this.base).length / 2;
  }

  public showing(
    roles: readonly [base: string, concrete: string, product: string],
  ): Pick<Showing, 'participants' | 'proofs'> {
    const shown = this.varied.length > 0 ? this.varied : this.all;
    const results = shown.map(({ result }) => result);
    const products = shown.flatMap((creation) => creation.products);
    return {
      participants: [
        ...cast(roles[0], [this.base]),
        ...cast(
          roles[1],
          shown.flatMap(({ makers }) => makers),
        ),
        ...cast(roles[2], results),
        ...cast(
          'ConcreteProduct',
          typesOf(products).filter((type) => !results.includes(type)),
        ),
      ],
      proofs: spotsOf(
        shown.slice(0, 2).flatMap(({ method, products: [first] }) => [method, first?.creation]),
      ),
    };
  }

  /** One that returns its own kind is a prototype's `clone`, or a state's successor. */
  private creationBy(method: Declared): Creation[] {
    const { hierarchy } = this.program;
    const { member, shape } = method;
    if (member.kind !== 'method' || member.isStatic || shape.depth > 0) return [];
    const overrides = this.program.overridesOf(this.base, member);
    // TypeScript lets the base say less of the result than its subclasses do.
    const result = (givesNothing(member) ? overrides[0]?.declared?.shape.type : shape.type) ?? null;
    if (result === null) return [];
    if (hierarchy.isA(this.base, result) || hierarchy.isA(result, this.base)) return [];
    const isInherited = hierarchy
      .above(this.base)
      .some((above) => operationsIn(above).some(({ name }) => name === member.name));
    const versions = (isInherited ? [] : overrides)
      .map((version) => ({ version, products: this.madeBy(version) }))
      .filter(({ products }) => products.length > 0);
    const makers = distinct(versions.map(({ version }) => version.owner));
    return makers.length > 0
      ? [{ method, result, makers, products: versions.flatMap(({ products }) => products) }]
      : [];
  }

  /** It may build its products beforehand, and keep them in a table. */
  private madeBy(version: Method): Product[] {
    const isFromTable = deedsIn([version], 'return').some(({ value }) => value.origin === 'item');
    return isFromTable ? stockOf(version, this.program) : productsOf(version, this.program);
  }
}
