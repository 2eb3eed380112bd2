import { ts } from 'ts-morph';
import type { DeclaredMember } from './MemberReader.js';
import { ownershipOf } from './ownership.js';
import { dependencies, uses } from './relations.js';
import type { Association, Inheritance, Relation, TypeId } from './SourceModel.js';
import { findAll, isInjected, textOf } from './syntax.js';
import { multiplicityOf, TargetFinder } from './TargetFinder.js';
import type { DeclaredType, TypeIndex } from './TypeIndex.js';
import { alternativesOf } from './typeShapes.js';
import { upperBoundOf } from './upperBound.js';

/** Reads what ties a type to the other types of the folder. */
export class RelationReader {
  private readonly finder: TargetFinder = new TargetFinder(this.index);

  public constructor(private readonly index: TypeIndex) {}

  public relationsOf(type: DeclaredType, members: readonly DeclaredMember[]): Relation[] {
    const created = findAll(type.node, ts.isNewExpression).map(({ expression }) => expression);
    const mentioned = findAll(type.node, ts.isTypeReferenceNode).map(({ typeName }) => typeName);
    const called = findAll(type.node, ts.isCallExpression)
      .map(({ expression }) => expression)
      .filter(ts.isPropertyAccessExpression)
      .map(({ expression }) => expression)
      .filter((receiver) => ts.isIdentifier(receiver) && /^\p{Lu}/u.test(receiver.text));
    return [
      ...this.supertypes(type),
      ...this.variants(type),
      ...members.flatMap((member) => this.associations(type, member)),
      ...dependencies('injection', type.id, this.injected(type)),
      ...dependencies('creation', type.id, this.idsOf(created)),
      ...uses(type.id, this.idsOf(mentioned), this.idsOf(called)),
    ];
  }

  private supertypes({ id, pieces }: DeclaredType): Inheritance[] {
    const clauses = pieces.flatMap((piece) => ('heritageClauses' in piece && piece.heritageClauses) || []);
    return clauses.flatMap(({ token, types }) =>
      types.flatMap((written) =>
        this.parentsIn(written).map((parent): Inheritance => ({
          kind: token === ts.SyntaxKind.ExtendsKeyword ? 'generalisation' : 'realisation',
          from: id,
          to: parent.id,
          typeArguments: written.typeArguments?.map(textOf) ?? [],
        })),
      ),
    );
  }

  /** A mixin, `extends Stamped(Letter)`, gives two. */
  private parentsIn(written: ts.ExpressionWithTypeArguments): DeclaredType[] {
    const named = this.index.named(written.expression);
    if (named !== undefined) return [named];
    const type = this.index.checker.getTypeAtLocation(written);
    return (type.isIntersection() ? type.types : [type]).flatMap((part) => this.index.ofType(part) ?? []);
  }

  /** In `Move = PlaceMove | AttackMove`, each variant is a kind of move. */
  private variants({ id, kind, node }: DeclaredType): Inheritance[] {
    const union = this.index.checker.getTypeAtLocation(node);
    if (kind !== 'data' || !union.isUnion()) return [];
    return alternativesOf(union)
      .flatMap((variant) => this.index.ofType(variant) ?? [])
      .filter((variant) => variant.id !== id)
      .map((variant) => ({ kind: 'generalisation', from: variant.id, to: id, typeArguments: [] }));
  }

  private associations({ id }: DeclaredType, { member, node, value }: DeclaredMember): Association[] {
    if (value === undefined) return [];
    const bound = node === undefined ? null : upperBoundOf(node);
    const direct = this.finder.targetsOf(value).map((target): Association => ({
      kind: ownershipOf(member, node, target.most),
      from: id,
      to: target.id,
      field: member,
      multiplicity: bound !== null && target.most > 1 ? `0..${bound}` : multiplicityOf(target),
      typeArguments: target.typeArguments,
      isInjected: node !== undefined && isInjected(node),
    }));
    if (bound === null || direct.some(({ multiplicity }) => multiplicity === `0..${bound}`)) return direct;
    return direct.flatMap((association) => [association, ...this.contentsOf(association, value, bound)]);
  }

  /** A bound on one container, such as a hand that is a pile, gives a derived association to what it holds. */
  private contentsOf(association: Association, container: ts.Type, bound: number): Association[] {
    const held = container
      .getProperties()
      .flatMap((property) => this.finder.targetsOf(this.index.checker.getTypeOfSymbol(property)))
      .find(({ most }) => most > 1);
    if (held === undefined) return [];
    // It has a name of its own, since a class has no two properties of one name: `hand` and `/handPokemons`.
    const part = held.id.replace(/^.*#/, '');
    const field = {
      ...association.field,
      kind: 'accessor',
      name: `${association.field.name}${part}s`,
    } as const;
    return [{ ...association, kind: 'association', to: held.id, field, multiplicity: `0..${bound}` }];
  }

  private injected({ node }: DeclaredType): TypeId[] {
    return findAll(node, ts.isParameter)
      .filter((parameter) => isInjected(parameter) && !ts.getModifiers(parameter)?.length)
      .flatMap((parameter) => this.finder.targetsOf(this.index.checker.getTypeAtLocation(parameter)))
      .map((target) => target.id);
  }

  private idsOf(names: readonly ts.Node[]): TypeId[] {
    return names.flatMap((name) => this.index.named(name)?.id ?? []);
  }
}
