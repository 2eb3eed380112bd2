import { ts } from 'ts-morph';
import type { TypeId } from './SourceModel.js';
import { type TypeIndex, typeParametersOf } from './TypeIndex.js';
import { alternativesOf, isCollection, isReference, isTuple } from './typeShapes.js';

/** So many objects of a declared type. */
export type Target = Readonly<{ id: TypeId; least: number; most: number; typeArguments: readonly string[] }>;

/** These change what may be done with a value, not what it is. */
const WRAPPERS = ['Readonly', 'Required', 'Partial'];

const DEEPEST = 10;

/** Reads, in the type of a field, which declared types it holds and how many of each. */
export class TargetFinder {
  private readonly path: ts.Type[] = [];

  public constructor(private readonly index: TypeIndex) {}

  public targetsOf(type: ts.Type): Target[] {
    // An alias may contain itself: a second visit finds that it holds many, and a third would find no more.
    if (this.path.filter((visited) => visited === type).length > 1 || this.path.length > DEEPEST) return [];
    this.path.push(type);
    const targets = this.look(type);
    this.path.pop();
    return targets;
  }

  private look(type: ts.Type): Target[] {
    const declared = this.index.ofType(type);
    if (declared) {
      const given = this.argumentsOf(type).slice(0, typeParametersOf(declared).length);
      const typeArguments = given.map((argument) => this.index.checker.typeToString(argument));
      return [{ id: declared.id, least: 1, most: 1, typeArguments }];
    }
    if (type.isUnion()) return this.oneOf(alternativesOf(type));
    if (type.isIntersection()) return type.types.flatMap((part) => this.targetsOf(part));
    if (type.flags & ts.TypeFlags.TypeParameter) return this.bound(type);
    if (isTuple(type)) return this.tuple(type);
    if (isCollection(type)) return this.many(this.argumentsOf(type));
    const [wrapped] = type.aliasTypeArguments ?? [];
    if (wrapped && WRAPPERS.includes(type.aliasSymbol?.name ?? '')) return this.targetsOf(wrapped);
    return this.table(type);
  }

  /** An `S extends State` is at least a state. */
  private bound(parameter: ts.Type): Target[] {
    const constraint = parameter.getConstraint();
    return constraint ? this.targetsOf(constraint) : [];
  }

  private oneOf(alternatives: readonly ts.Type[]): Target[] {
    const found = alternatives.map((alternative) => this.targetsOf(alternative));
    return merge(found.flat(), (same) => ({
      least: same.length < found.length ? 0 : Math.min(...same.map(({ least }) => least)),
      most: Math.max(...same.map(({ most }) => most)),
    }));
  }

  private tuple(type: ts.TupleTypeReference): Target[] {
    const elements = this.argumentsOf(type);
    const found = type.target.elementFlags.flatMap((flags, position) => {
      const element = elements.slice(position, position + 1);
      return flags & ts.ElementFlags.Variable ? this.many(element) : this.oneOf(element);
    });
    return merge(found, (same) => ({
      least: same.reduce((sum, { least }) => sum + least, 0),
      most: same.reduce((sum, { most }) => sum + most, 0),
    }));
  }

  /** A map holds its values, or else its keys. */
  private many(contents: readonly ts.Type[]): Target[] {
    const found = contents.map((content) => this.targetsOf(content)).findLast(({ length }) => length > 0);
    return (found ?? []).map((target) => ({ ...target, least: 0, most: Infinity }));
  }

  /** A `Record` or an index signature. */
  private table(type: ts.Type): Target[] {
    const { checker } = this.index;
    const values = checker.getIndexInfosOfType(type).map((signature) => signature.type);
    const isMapped = type.getSymbol()?.declarations?.some(ts.isMappedTypeNode) ?? false;
    const entries = isMapped ? type.getProperties().map((entry) => checker.getTypeOfSymbol(entry)) : [];
    return new Set(entries).size > 1 ? [] : this.many([...values, ...entries.slice(0, 1)]);
  }

  private argumentsOf(type: ts.Type): readonly ts.Type[] {
    return isReference(type) ? this.index.checker.getTypeArguments(type) : (type.aliasTypeArguments ?? []);
  }
}

/** One target for each type. */
function merge(targets: Target[], count: (same: Target[]) => Pick<Target, 'least' | 'most'>): Target[] {
  return targets
    .filter((target) => target === targets.find(({ id }) => id === target.id))
    .map((target) => ({ ...target, ...count(targets.filter(({ id }) => id === target.id)) }));
}

export function multiplicityOf({ least, most }: Target): string {
  if (most === Infinity) return least === 0 ? '*' : `${least}..*`;
  return least === most ? `${least}` : `${least}..${most}`;
}
