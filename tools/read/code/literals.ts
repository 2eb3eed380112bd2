import { ts } from 'ts-morph';
import { textOf } from './syntax.js';
import type { DeclaredType, TypeIndex } from './TypeIndex.js';
import { alternativesOf, isRecord } from './typeShapes.js';

/** The members of an enum, or the variants of a union that have no name, and so no box, of their own. */
export function literalsOf({ node, id }: DeclaredType, index: TypeIndex): string[] {
  if (ts.isEnumDeclaration(node)) return node.members.map((member) => textOf(member.name));
  const union = index.checker.getTypeAtLocation(node);
  if (!union.isUnion()) return [];
  return alternativesOf(union)
    .filter((variant) => (index.ofType(variant)?.id ?? id) === id)
    .flatMap((variant) => (variant.isUnion() ? variant.types : [variant]))
    .map((variant) => describe(variant, index.checker))
    .sort(); // The compiler's own order depends on the other files.
}

/** `{ kind: 'placed'; seat: Seat; slot: number }` reads `placed {seat, slot}`. */
function describe(variant: ts.Type, checker: ts.TypeChecker): string {
  if (variant.isStringLiteral()) return variant.value;
  if (!isRecord(variant)) return checker.typeToString(variant);
  const properties = variant.getProperties();
  const tag = properties.find((property) => checker.getTypeOfSymbol(property).isStringLiteral());
  const others = properties.filter((property) => property !== tag).map((property) => property.name);
  const label = tag ? describe(checker.getTypeOfSymbol(tag), checker) : '';
  return others.length > 0 ? `${label} {${others.join(', ')}}`.trim() : label;
}
