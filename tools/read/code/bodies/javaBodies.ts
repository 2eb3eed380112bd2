import type { Node } from 'web-tree-sitter';
import { bodyOf, childrenOf, fieldOf, lineOf, modifiersOf, textOf } from '../java/javaSyntax.js';
import { javaParameters, javaPhrase } from './javaPhrase.js';
import { type ClassBody, fieldAssignment, type Routine } from './Phrase.js';

const TYPE = /^(class|interface|enum|record)_declaration$/;

/** The code of each type that stands in a file, or in another type. */
export function javaBodies(nodes: readonly Node[]): ClassBody[] {
  return nodes
    .filter(({ type }) => TYPE.test(type))
    .flatMap((node) => {
      const members = bodyOf(node);
      const base = textOf(node.childForFieldName('superclass')?.lastNamedChild);
      const body = {
        name: fieldOf(node, 'name'),
        line: lineOf(node),
        base,
        routines: members.flatMap(routinesOf),
      };
      return [body, ...javaBodies(members)];
    });
}

function routinesOf(node: Node): Routine[] {
  const line = lineOf(node);
  const isStatic = modifiersOf(node).includes('static');
  const initializer = { kind: 'initializer', name: '', line, isStatic, parameters: [] } as const;
  switch (node.type) {
    case 'method_declaration':
      return operation(node, 'method', fieldOf(node, 'name'));
    case 'constructor_declaration':
    case 'compact_constructor_declaration':
      return operation(node, 'constructor', 'constructor');
    case 'field_declaration':
    case 'constant_declaration':
      return childrenOf(node, 'variable_declarator').flatMap((variable) => {
        const value = variable.childForFieldName('value');
        const name = fieldOf(variable, 'name');
        return value ? [{ ...initializer, name, body: fieldAssignment(name, line, javaPhrase(value)) }] : [];
      });
    case 'static_initializer':
    case 'enum_constant':
      return [{ ...initializer, isStatic: true, body: javaPhrase(node) }];
    case 'block':
      return [{ ...initializer, body: javaPhrase(node) }];
    default:
      return [];
  }
}

function operation(node: Node, kind: Routine['kind'], name: string): Routine[] {
  const body = node.childForFieldName('body');
  if (body === null) return [];
  const isStatic = modifiersOf(node).includes('static');
  const parameters = javaParameters(node.childForFieldName('parameters'));
  return [{ kind, name, line: lineOf(node), isStatic, parameters, body: javaPhrase(body) }];
}
