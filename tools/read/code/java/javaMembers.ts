import type { Node } from 'web-tree-sitter';
import { type Member, type Parameter, PLAIN_FIELD, type Visibility } from '../SourceModel.js';
import { bodyOf, childrenOf, fieldOf, lineOf, modifiersOf, textOf, typeParametersOf } from './javaSyntax.js';

const VISIBILITIES: readonly Visibility[] = ['public', 'protected', 'private'];

/** The fields and operations of a type, with the modifiers that Java implies. */
export function membersOf(owner: Node): Member[] {
  const declared = bodyOf(owner).flatMap((node): Member[] => {
    const member = memberOf(node, owner);
    if (node.type === 'method_declaration') return [member];
    if (node.type === 'constructor_declaration')
      return [{ ...member, kind: 'constructor', name: 'constructor' }];
    return childrenOf(node, 'variable_declarator').map((variable) => ({
      ...member,
      kind: 'field',
      name: fieldOf(variable, 'name'),
      type: member.type + fieldOf(variable, 'dimensions'),
    }));
  });
  return owner.type === 'record_declaration' ? [...componentsOf(owner), ...declared] : declared;
}

/** A record's header declares its fields. */
function componentsOf(record: Node): Member[] {
  const { parameters, lines } = memberOf(record, record);
  const field = { ...PLAIN_FIELD, visibility: 'private', isReadonly: true, lines } as const;
  return parameters.map((part) => ({ ...field, ...part }));
}

function memberOf(node: Node, owner: Node): Member {
  const modifiers = modifiersOf(node);
  const parameters = node.childForFieldName('parameters');
  const isOfInterface = owner.type === 'interface_declaration';
  const isConstant = node.type === 'constant_declaration';
  const buildsEnum = owner.type === 'enum_declaration' && node.type === 'constructor_declaration';
  const implied = isOfInterface ? 'public' : buildsEnum ? 'private' : 'package';
  return {
    kind: 'method',
    name: fieldOf(node, 'name'),
    visibility: VISIBILITIES.find((word) => modifiers.includes(word)) ?? implied,
    isStatic: isConstant || modifiers.includes('static'),
    isAbstract: modifiers.includes('abstract'),
    isReadonly: isConstant || (node.type === 'field_declaration' && modifiers.includes('final')),
    isOptional: false,
    overrides: modifiers.includes('@Override'),
    isDefault: isOfInterface && node.childForFieldName('body') !== null,
    typeParameters: typeParametersOf(node),
    parameters: childrenOf(parameters, 'formal_parameter', 'spread_parameter').map(parameterOf),
    type: fieldOf(node, 'type') + fieldOf(node, 'dimensions'),
    lines: { line: lineOf(node), endLine: node.endPosition.row + 1 },
  };
}

/** `int... values` and `int values[]` are both `int[] values`. */
export function parameterOf(node: Node): Parameter {
  const [variable] = childrenOf(node, 'variable_declarator');
  if (variable === undefined)
    return { name: fieldOf(node, 'name'), type: fieldOf(node, 'type') + fieldOf(node, 'dimensions') };
  return { name: fieldOf(variable, 'name'), type: `${textOf(variable.previousNamedSibling)}[]` };
}
