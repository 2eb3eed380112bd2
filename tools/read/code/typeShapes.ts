// Small questions about the compiler's types.
import { ts } from 'ts-morph';

const COLLECTION = /^(Readonly|Weak)?(Array|Set|Map)$|^Iterable$/;

export function isReference(type: ts.Type): type is ts.TypeReference {
  return isObject(type) && (type.objectFlags & ts.ObjectFlags.Reference) !== 0;
}

export function isTuple(type: ts.Type): type is ts.TupleTypeReference {
  return isReference(type) && (type.target.objectFlags & ts.ObjectFlags.Tuple) !== 0;
}

export function isCollection(type: ts.Type): boolean {
  return COLLECTION.test(type.getSymbol()?.name ?? '');
}

/** Named values and nothing else: no instance of a class, no collection, no function. */
export function isRecord(type: ts.Type): boolean {
  if (type.isIntersection()) return type.types.every((part) => isObject(part));
  if (!isObject(type) || isReference(type) || type.isClassOrInterface()) return false;
  return type.getProperties().length > 0;
}

/** The compiler flattens `Move | null` into every kind of move and `null`, but remembers how it was written. */
export function alternativesOf(union: ts.UnionType & { origin?: ts.Type }): readonly ts.Type[] {
  return union.origin?.isUnion() ? union.origin.types : union.types;
}

function isObject(type: ts.Type): type is ts.ObjectType {
  return (type.flags & ts.TypeFlags.Object) !== 0;
}
