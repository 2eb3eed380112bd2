import { ts } from 'ts-morph';
import { rolesOf } from './docComments.js';
import { inOrderMet } from './inOrderMet.js';
import { plays } from './patternTag.js';
import { withAncestors } from './relations.js';
import type { Machine, Relation } from './SourceModel.js';
import { fileOf, findAll } from './syntax.js';
import { requestsOf, transitionsOf } from './transitions.js';
import type { DeclaredType, TypeIndex } from './TypeIndex.js';

/** Reads the state machines whose states return their successors themselves, and not their names. */
export class SuccessorReader {
  public constructor(
    private readonly index: TypeIndex,
    private readonly relations: readonly Relation[],
  ) {}

  public machines(): Machine[] {
    return this.index
      .all()
      .flatMap((base) => (plays(rolesOf(base.node), 'State', 'State') ? this.machineOf(base) : []));
  }

  private machineOf(base: DeclaredType): Machine[] {
    const classes = this.index.all().filter(({ kind }) => kind === 'class');
    const family = classes.filter((type) => this.ancestorsOf(type).includes(base));
    // `TurnPhase` makes `DrawPhase` the state `Draw`.
    const suffix = /\p{Lu}\P{Lu}*$/u.exec(base.name)?.[0] ?? '';
    // A subclass that has no tag of its own refines the state of its parent.
    const stateOf = (type: DeclaredType): string => {
      const { name } =
        this.ancestorsOf(type).find((kin) => plays(rolesOf(kin.node), 'State', 'ConcreteState')) ?? type;
      return name.endsWith(suffix) && name !== suffix ? name.slice(0, -suffix.length) : name;
    };
    const transitions = family.flatMap((type) =>
      requestsOf(type, this.index).flatMap((method) => {
        const successors = this.returnedBy(method).filter((other) => family.includes(other));
        if (successors.length === 0) return [];
        return transitionsOf(type.id, stateOf(type), method, successors.map(stateOf));
      }),
    );
    if (transitions.length === 0) return [];

    const states = inOrderMet(family.map(stateOf), transitions, this.firstGiven(family).map(stateOf)).map(
      (name) => ({
        name,
        classes: family.filter((type) => stateOf(type) === name).map(({ id }) => id),
      }),
    );
    return [{ name: base.name, file: fileOf(base.node), states, transitions }];
  }

  /** The state that a context is built with, if its code says which. */
  private firstGiven(family: readonly DeclaredType[]): DeclaredType[] {
    const { checker } = this.index;
    const contexts = this.index.all().filter((type) => plays(rolesOf(type.node), 'State', 'Context'));
    const given = contexts.flatMap(({ node }) => [
      ...findAll(node, ts.isPropertyDeclaration).flatMap(({ initializer }) => initializer ?? []),
      ...findAll(node, ts.isConstructorDeclaration)
        .flatMap((built) => findAll(built, ts.isBinaryExpression))
        .map(({ right }) => right),
    ]);
    const classes = given.map((value) => checker.getTypeAtLocation(value).getSymbol()?.valueDeclaration);
    return family.filter(({ node }) => classes.includes(node));
  }

  /** Itself, then the nearest first. */
  private ancestorsOf({ id }: DeclaredType): DeclaredType[] {
    const types = this.index.all();
    return [...withAncestors([id], this.relations)].flatMap((kin) => types.filter((type) => type.id === kin));
  }

  private returnedBy({ type }: ts.MethodDeclaration): DeclaredType[] {
    const references = type ? findAll(type, ts.isTypeReferenceNode) : [];
    return references.flatMap(({ typeName }) => this.index.named(typeName) ?? []);
  }
}
