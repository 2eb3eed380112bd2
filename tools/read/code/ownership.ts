import { ts } from 'ts-morph';
import { tagsOf } from './docComments.js';
import type { Association, Member } from './SourceModel.js';
import { findAll } from './syntax.js';

/** A diamond comes from a tag or from proof, never from a guess. */
export function ownershipOf(field: Member, node: ts.Node | undefined, parts: number): Association['kind'] {
  if (node === undefined) return 'association';
  if (tagsOf(node, 'composition').length > 0) return 'composition';
  if (tagsOf(node, 'aggregation').length > 0) return 'aggregation';
  // To own a collection proves nothing about what is put in it.
  return parts === 1 && isNeverShared(field, node) ? 'composition' : 'association';
}

/** The class makes the part, cannot replace it, hides it, and only ever calls on it. */
function isNeverShared(field: Member, node: ts.Node): boolean {
  if (field.visibility !== 'private' || !field.isReadonly || field.isStatic) return false;
  if (!ts.isPropertyDeclaration(node) || !node.initializer || !ts.isNewExpression(node.initializer))
    return false;
  const isCalledOn = (name: ts.Node): boolean =>
    ts.isPropertyAccessExpression(name.parent) &&
    name.parent.name === name &&
    ts.isPropertyAccessExpression(name.parent.parent);
  return findAll(node.parent, ts.isMemberName)
    .filter((name) => name.text === field.name && name !== node.name)
    .every(isCalledOn);
}
