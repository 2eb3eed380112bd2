import type { Node } from 'web-tree-sitter';
import { parameterOf } from '../java/javaMembers.js';
import { childrenOf, fieldOf, lineOf, textOf } from '../java/javaSyntax.js';
import type { Parameter } from '../SourceModel.js';
import { DEEPEST, NOTHING, phrase, type Phrase } from './Phrase.js';

type Reader = (node: Node, line: number) => Phrase;

const LITERAL = /(integer|point|character)_literal$|^true$|^false$/;
const IGNORED = /comment$|^(class|interface|enum|record)_declaration$|annotation$|^modifiers$/;

let depth = 0;

/** A piece of Java, as a phrase. */
export function javaPhrase(node: Node | null | undefined): Phrase {
  if (!node || depth > DEEPEST) return NOTHING;
  const { type } = node;
  const line = node.startPosition.row + 1;
  if (LITERAL.test(type)) return phrase('literal', line, [], { name: node.text });
  depth++;
  const read = READERS.get(type)?.(node, line) ?? phrase('group', line, inside(node));
  depth--;
  return read;
}

export function javaParameters(list: Node | null): Parameter[] {
  if (list === null) return [];
  const nodes = list.type === 'identifier' ? [list] : codeIn(list);
  return nodes.map((node) =>
    node.type === 'identifier' ? { name: node.text, type: '' } : parameterOf(node),
  );
}

function codeIn(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter(({ type }) => !IGNORED.test(type)) ?? [];
}

function inside(node: Node | null | undefined): Phrase[] {
  return codeIn(node).map(javaPhrase);
}

function parts(node: Node, ...fields: string[]): Phrase[] {
  return fields.map((field) => javaPhrase(node.childForFieldName(field)));
}

const first: Reader = (node) => javaPhrase(codeIn(node)[0]);
const loop: Reader = (node, line) => phrase('loop', line, inside(node));
const branches: Reader = (node, line) =>
  phrase('if', line, parts(node, 'condition', 'consequence', 'alternative'));

const lambda: Reader = (node, line) => {
  const declared = javaParameters(node.childForFieldName('parameters'));
  const parameters = declared.map((parameter) => phrase('declare', line, [], parameter));
  return phrase('lambda', line, [...parameters, ...parts(node, 'body')]);
};

const oneCase: Reader = (node, line) => {
  const labels = childrenOf(node, 'switch_label').flatMap(inside);
  const statements = codeIn(node).filter(({ type }) => type !== 'switch_label');
  return phrase('case', line, [phrase('list', line, labels), ...statements.map(javaPhrase)]);
};

/** `Card::new` is `() -> new Card()`, `Card::play` is `it -> it.play()`, and `deck::add` is `it -> deck.add(it)`. */
const reference: Reader = (node, line) => {
  const owner = textOf(node.firstChild);
  const name = textOf(node.lastChild);
  if (name === 'new') return phrase('lambda', line, [phrase('new', line, [], { type: owner })]);
  const it = phrase('name', line, [], { name: 'it' });
  const called = /^\p{Lu}[^.]*$/u.test(owner) ? [it] : [javaPhrase(node.firstChild), it];
  return phrase('lambda', line, [{ ...it, kind: 'declare' }, phrase('call', line, called, { name })]);
};

const READERS = new Map<string, Reader>(
  Object.entries<Reader>({
    this: (_, line) => phrase('this', line),
    super: (_, line) => phrase('super', line),
    null_literal: (_, line) => phrase('null', line),
    string_literal: (node, line) => phrase('text', line, [], { name: node.text.slice(1, -1) }),
    identifier: (node, line) => phrase('name', line, [], { name: node.text }),
    parenthesized_expression: first,
    expression_statement: first,
    field_access: (node, line) =>
      phrase('member', line, parts(node, 'object'), { name: fieldOf(node, 'field') }),
    array_access: (node, line) => phrase('index', line, parts(node, 'array', 'index')),
    array_initializer: (node, line) => phrase('list', line, inside(node)),
    method_invocation: (node) => {
      const called = [...parts(node, 'object'), ...inside(node.childForFieldName('arguments'))];
      return phrase('call', lineOf(node), called, { name: fieldOf(node, 'name') });
    },
    explicit_constructor_invocation: (node, line) => {
      const called = [...parts(node, 'constructor'), ...inside(node.childForFieldName('arguments'))];
      return phrase('call', line, called, { name: 'constructor' });
    },
    object_creation_expression: (node, line) => {
      const given = [
        ...inside(node.childForFieldName('arguments')),
        ...childrenOf(node, 'class_body').flatMap(inside),
      ];
      return phrase('new', line, given, { type: fieldOf(node, 'type') });
    },
    lambda_expression: lambda,
    method_declaration: lambda,
    method_reference: reference,
    local_variable_declaration: (node, line) => {
      const variables = childrenOf(node, 'variable_declarator').map((variable) => {
        const type = fieldOf(node, 'type') + fieldOf(variable, 'dimensions');
        return phrase('declare', line, parts(variable, 'value'), { name: fieldOf(variable, 'name'), type });
      });
      return phrase('group', line, variables);
    },
    resource: (node, line) =>
      phrase('declare', line, parts(node, 'value'), {
        name: fieldOf(node, 'name'),
        type: fieldOf(node, 'type'),
      }),
    assignment_expression: (node, line) =>
      phrase('assign', line, parts(node, 'left', 'right'), { name: fieldOf(node, 'operator') }),
    update_expression: (node, line) => phrase('assign', line, [...inside(node), NOTHING], { name: '++' }),
    binary_expression: (node, line) => {
      const name = fieldOf(node, 'operator');
      return phrase(name === '==' || name === '!=' ? 'equals' : 'group', line, parts(node, 'left', 'right'), {
        name,
      });
    },
    instanceof_expression: (node, line) => {
      const type = fieldOf(node, 'right');
      const bound = phrase('declare', line, [], { name: fieldOf(node, 'name'), type });
      return phrase('is', line, [...parts(node, 'left'), bound], { type });
    },
    type_pattern: (node, line) => {
      const type = textOf(node.firstNamedChild);
      const bound = phrase('declare', line, [], { name: textOf(node.lastNamedChild), type });
      return phrase('is', line, [NOTHING, bound], { type });
    },
    cast_expression: (node, line) =>
      phrase('cast', line, parts(node, 'value'), { type: fieldOf(node, 'type') }),
    return_statement: (node, line) => phrase('return', line, inside(node)),
    throw_statement: (node, line) => phrase('throw', line, inside(node)),
    if_statement: branches,
    ternary_expression: branches,
    switch_expression: (node, line) =>
      phrase('switch', line, [...parts(node, 'condition'), ...inside(node.childForFieldName('body'))]),
    switch_block_statement_group: oneCase,
    switch_rule: oneCase,
    yield_statement: first,
    enhanced_for_statement: (node, line) => {
      const variable = phrase('declare', line, [], {
        name: fieldOf(node, 'name'),
        type: fieldOf(node, 'type'),
      });
      return phrase('each', line, [variable, ...parts(node, 'value', 'body')]);
    },
    for_statement: loop,
    while_statement: loop,
    do_statement: loop,
  }),
);
