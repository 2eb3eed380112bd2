import type { Node } from 'web-tree-sitter';
import type { Association, Member } from '../SourceModel.js';
import { bodyOf, childrenOf, fieldOf, modifiersOf, textOf } from './javaSyntax.js';
import { javaTagsOf } from './javaTags.js';

const OPERATIONS = ['method_declaration', 'constructor_declaration'];
const VARIABLES = ['formal_parameter', 'variable_declarator', 'enhanced_for_statement'];

/** What the code of a class shows of its fields, beyond their types. */
export class JavaFields {
  public constructor(private readonly owner: Node) {}

  /** Java's types do not say so: the class sets it to `null`, or asks whether it is. */
  public mayBeNull({ name }: Member): boolean {
    if (modifiersOf(this.declarationOf(name)).some((word) => /^@(\w+\.)*Nullable$/.test(word))) return true;
    return this.owner.descendantsOfType('null_literal').some((nothing) => {
      const sides = nothing.parent?.namedChildren ?? [];
      const isAboutIt = /^(variable_declarator|assignment_expression|binary_expression)$/.test(
        nothing.parent?.type ?? '',
      );
      return isAboutIt && sides.some((side) => isField(side, name));
    });
  }

  /** A diamond comes from a tag or from proof, never from a guess. */
  public ownershipOf(field: Member, multiplicity: string): Association['kind'] {
    const tags = javaTagsOf(this.declarationOf(field.name));
    if (tags.some((tag) => /^composition\b/.test(tag))) return 'composition';
    if (tags.some((tag) => /^aggregation\b/.test(tag))) return 'aggregation';
    // To own a collection proves nothing about what is put in it.
    const isHidden = field.visibility === 'private' && !field.isStatic && multiplicity !== '*';
    return isHidden && this.isNeverShared(field.name) ? 'composition' : 'association';
  }

  /** The class makes the part itself, and only ever calls on it. */
  private isNeverShared(name: string): boolean {
    const targets = this.owner
      .descendantsOfType('object_creation_expression')
      .map((made) => made.previousNamedSibling);
    const built = targets.filter((target) => target !== null && isField(target, name) && isAssigned(target));
    const annotations = [this.owner, this.declarationOf(name)].flatMap(modifiersOf).join();
    if (built.length === 0 || /@(lombok\.)?(Getter|Setter|Data|Value)/.test(annotations)) return false;
    return this.owner
      .descendantsOfType('identifier')
      .filter(({ text }) => text === name)
      .map((use) => (use.parent?.childForFieldName('field')?.equals(use) ? use.parent : use))
      .every(
        (use) => built.some((target) => target?.equals(use)) || isCalledOn(use) || isBareDeclaration(use),
      );
  }

  private declarationOf(name: string): Node | undefined {
    const declares = (node: Node): boolean =>
      childrenOf(node, 'variable_declarator').some((variable) => fieldOf(variable, 'name') === name);
    return bodyOf(this.owner).find(declares);
  }
}

/** `this.hat`, or a `hat` that no variable of the operation hides. */
function isField(node: Node, name: string): boolean {
  if (node.type === 'field_access') return textOf(node) === `this.${name}`;
  if (node.type !== 'identifier' || node.text !== name) return false;
  let operation = node.parent;
  while (operation !== null && !OPERATIONS.includes(operation.type)) operation = operation.parent;
  return !operation?.descendantsOfType(VARIABLES).some((variable) => fieldOf(variable, 'name') === name);
}

function isAssigned({ parent }: Node): boolean {
  return parent?.type === 'variable_declarator' || parent?.type === 'assignment_expression';
}

function isCalledOn(use: Node): boolean {
  return use.parent?.childForFieldName('object')?.equals(use) ?? false;
}

function isBareDeclaration({ parent }: Node): boolean {
  return parent?.type === 'variable_declarator' && parent.childForFieldName('value') === null;
}
