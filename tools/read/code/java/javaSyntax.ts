// Small questions about the parser's syntax tree.
import type { Node } from 'web-tree-sitter';

/** The code of a node on one line, without its comments and annotations. */
export function textOf(node: Node | null | undefined): string {
  return (node?.text ?? '')
    .replace(/\/\*[^]*?\*\/|\/\/.*|@[\w.]+(?:\((?:[^()]|\([^()]*\))*\))? ?/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function fieldOf(node: Node, field: string): string {
  return textOf(node.childForFieldName(field));
}

/** That of its name, if it has one, rather than of an annotation above it. */
export function lineOf(node: Node): number {
  return (node.childForFieldName('name') ?? node).startPosition.row + 1;
}

export function childrenOf(node: Node | null | undefined, ...types: string[]): Node[] {
  return node?.namedChildren.filter(({ type }) => types.includes(type)) ?? [];
}

export function modifiersOf(node: Node | null | undefined): string[] {
  return childrenOf(node, 'modifiers').flatMap(({ children }) => children.map(({ text }) => text));
}

export function typeParametersOf(node: Node): string[] {
  return childrenOf(node.childForFieldName('type_parameters'), 'type_parameter').map(textOf);
}

/** What a type declares between its braces. An enum keeps its members apart from its constants. */
export function bodyOf(declaration: Node): Node[] {
  const body = declaration.type === 'program' ? declaration : declaration.childForFieldName('body');
  const parts = body?.namedChildren ?? [];
  return parts.flatMap((part) => (part.type === 'enum_body_declarations' ? part.namedChildren : [part]));
}
