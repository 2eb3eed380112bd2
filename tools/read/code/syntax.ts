// Small questions about the compiler's syntax tree.
import { ts } from 'ts-morph';
import { oneLine } from '../oneLine.js';
import type { Visibility } from './SourceModel.js';

/** The compiler sees the folder as the root of a file system of its own. */
export function fileOf(node: ts.Node): string {
  return node.getSourceFile().fileName.slice(1);
}

export function lineOf(node: ts.Node, position = node.getStart()): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(position).line + 1;
}

export function hasModifier(node: ts.Declaration, modifier: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & modifier) !== 0;
}

export function visibilityOf(node: ts.NamedDeclaration): Visibility {
  if (node.name && ts.isPrivateIdentifier(node.name)) return 'private';
  if (hasModifier(node, ts.ModifierFlags.Private)) return 'private';
  return hasModifier(node, ts.ModifierFlags.Protected) ? 'protected' : 'public';
}

/** The node and all that it contains, as far as they pass the test. */
export function findAll<Found extends ts.Node>(
  root: ts.Node,
  test: (node: ts.Node) => node is Found,
): Found[] {
  const found: Found[] = [];
  const visit = (node: ts.Node): void => {
    if (test(node)) found.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return found;
}

const printer = ts.createPrinter({ removeComments: true });

/** The code of a node, on one line and without its comments. */
export function textOf(node: ts.Node): string {
  return oneLine(printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
}

export function isInjected(node: ts.Node): boolean {
  const decorators = (ts.canHaveDecorators(node) ? ts.getDecorators(node) : undefined) ?? [];
  return decorators.some((decorator) => /^@(multi)?inject\(/i.test(decorator.getText()));
}
