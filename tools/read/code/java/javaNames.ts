// The names that a piece of code uses, before it is known what they stand for.
import type { Node } from 'web-tree-sitter';
import type { Inheritance } from '../SourceModel.js';
import { genericOf } from '../splitTop.js';
import { childrenOf, textOf } from './javaSyntax.js';

type Supertype = Pick<Inheritance, 'kind' | 'typeArguments'> & Readonly<{ name: string }>;

export function namesIn(node: Node): string[] {
  return [...new Set(node.descendantsOfType(['type_identifier', 'identifier']).map(({ text }) => text))];
}

/** The `Hen` of `Hen.lay()` and of `Hen::lay`. */
export function receiversIn(node: Node): string[] {
  return node
    .descendantsOfType(['method_invocation', 'method_reference'])
    .map((call) =>
      call.type === 'method_reference' ? call.firstNamedChild : call.childForFieldName('object'),
    )
    .flatMap((receiver) =>
      receiver?.type === 'identifier' || receiver?.type === 'field_access' ? [receiver.text] : [],
    );
}

export function supertypesOf(declaration: Node): Supertype[] {
  return childrenOf(declaration, 'superclass', 'super_interfaces', 'extends_interfaces').flatMap((clause) =>
    (childrenOf(clause, 'type_list')[0] ?? clause).namedChildren.map((written): Supertype => {
      const [name, typeArguments] = genericOf(textOf(written));
      return {
        kind: clause.type === 'super_interfaces' ? 'realisation' : 'generalisation',
        name,
        typeArguments,
      };
    }),
  );
}
