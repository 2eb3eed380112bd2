import type { Node } from 'web-tree-sitter';
import { javaBodies } from '../bodies/javaBodies.js';
import { dependencies } from '../relations.js';
import type { Association, Relation, SourceFile, SourceType, TypeId, TypeKind } from '../SourceModel.js';
import { COLLECTION, genericOf } from '../splitTop.js';
import type { Offspring } from './javaMachines.js';
import { membersOf } from './javaMembers.js';
import { bodyOf, childrenOf, fieldOf, lineOf, modifiersOf, textOf, typeParametersOf } from './javaSyntax.js';
import { javaRolesOf } from './javaTags.js';

/** The program's types, by their full names: `game.Deck.Builder`. */
type Index = ReadonlyMap<string, SourceType>;
type Finder = (name: string) => SourceType | undefined;
type Target = Pick<Association, 'to' | 'multiplicity' | 'typeArguments'>;

const KINDS: Readonly<Record<string, TypeKind>> = {
  class_declaration: 'class',
  interface_declaration: 'interface',
  enum_declaration: 'enum',
  record_declaration: 'data',
};

/** The types that one file declares, and what its names stand for. */
export class JavaFile {
  public readonly types = new Map<string, SourceType>();
  private readonly declarations: Readonly<{ fullName: string; type: SourceType; node: Node }>[] = [];
  private readonly package: string;
  private readonly imports: readonly string[];

  public constructor(
    private readonly path: string,
    private readonly root: Node,
  ) {
    const named = (type: string): string[] =>
      childrenOf(root, type).map((node) => textOf(node).replace(/^\w+ (static )?|[ ;]/g, ''));
    this.package = named('package_declaration').join();
    this.imports = named('import_declaration');
    for (const node of root.namedChildren) this.declare(node, this.package);
  }

  public describe(index: Index): SourceFile {
    const names = namesIn(this.root);
    const files = names.flatMap((name) => this.find(name, this.package, index)?.file ?? []);
    const bodies = javaBodies(this.root.namedChildren);
    return {
      path: this.path,
      imports: [...new Set(files)].filter((file) => file !== this.path),
      names,
      bodies,
    };
  }

  public relations(index: Index): Relation[] {
    return this.declarations.flatMap(({ fullName, type, node }) => {
      const find: Finder = (name) => {
        // A `T extends Card` is at least a card.
        const parameter = type.typeParameters.map((text) => text.split(' ')).find(([word]) => word === name);
        return this.find(parameter ? (parameter[2] ?? '') : name, fullName, index);
      };
      const idsOf = (names: string[]): TypeId[] => names.flatMap((one) => find(genericOf(one)[0])?.id ?? []);
      const creations = node.descendantsOfType('object_creation_expression');
      return [
        ...supertypes(type, node, find),
        ...associations(type, find),
        ...dependencies('creation', type.id, idsOf(creations.map((made) => fieldOf(made, 'type')))),
        ...dependencies('use', type.id, idsOf(namesIn(node))),
      ];
    });
  }

  public offspring(index: Index): Offspring[] {
    return this.declarations.flatMap(({ fullName, type, node }) =>
      bodyOf(node)
        .filter((part) => part.type === 'method_declaration')
        .map((method) => {
          const named = [method, ...method.descendantsOfType('object_creation_expression')].map(
            (part) => genericOf(fieldOf(part, 'type'))[0],
          );
          return {
            by: type.id,
            method: fieldOf(method, 'name'),
            types: named.flatMap((name) => this.find(name, fullName, index)?.id ?? []),
          };
        }),
    );
  }

  private declare(node: Node, scope: string): void {
    const kind = KINDS[node.type];
    if (kind === undefined) return;
    const name = fieldOf(node, 'name');
    const fullName = scope === '' ? name : `${scope}.${name}`;
    const type: SourceType = {
      id: `${this.path}#${fullName}`,
      name,
      kind: kind === 'class' && modifiersOf(node).includes('abstract') ? 'abstract class' : kind,
      file: this.path,
      package: this.package,
      line: lineOf(node),
      endLine: node.endPosition.row + 1,
      typeParameters: typeParametersOf(node),
      members: membersOf(node),
      literals: childrenOf(node.childForFieldName('body'), 'enum_constant').map((one) =>
        fieldOf(one, 'name'),
      ),
      roles: javaRolesOf(node),
    };
    this.types.set(fullName, type);
    this.declarations.push({ fullName, type, node });
    for (const inner of bodyOf(node)) this.declare(inner, fullName);
  }

  /** In Java's order: the enclosing types, an import by name, the package, an import of a whole package. */
  private find(name: string, scope: string, index: Index): SourceType | undefined {
    const enclosing = scope.split('.').map((_, cut, parts) => parts.slice(0, parts.length - cut).join('.'));
    const inner = enclosing.filter((outer) => this.types.has(outer)).map((outer) => `${outer}.${name}`);
    const imported = this.imports.find((full) => full.split('.').at(-1) === name.split('.')[0]);
    const wildcards = this.imports
      .filter((full) => full.endsWith('*'))
      .map((full) => full.slice(0, -1) + name);
    const outer = imported
      ? [imported.replace(/[^.]+$/, '') + name]
      : [`${this.package}.${name}`, ...wildcards, name];
    return [...inner, ...outer]
      .map((full) => this.types.get(full) ?? index.get(full))
      .find((type) => type !== undefined);
  }
}

function namesIn(node: Node): string[] {
  return [...new Set(node.descendantsOfType(['type_identifier', 'identifier']).map(({ text }) => text))];
}

function supertypes({ id }: SourceType, node: Node, find: Finder): Relation[] {
  return childrenOf(node, 'superclass', 'super_interfaces', 'extends_interfaces').flatMap((clause) =>
    (childrenOf(clause, 'type_list')[0] ?? clause).namedChildren.flatMap((written): Relation[] => {
      const [name, typeArguments] = genericOf(textOf(written));
      const kind = clause.type === 'super_interfaces' ? 'realisation' : 'generalisation';
      const to = find(name)?.id;
      return to === undefined ? [] : [{ kind, from: id, to, typeArguments }];
    }),
  );
}

function associations({ id, members }: SourceType, find: Finder): Association[] {
  return members.flatMap((field) => {
    const target = field.kind === 'field' && targetOf(field.type, find);
    return target ? [{ kind: 'association', from: id, field, isInjected: false, ...target }] : [];
  });
}

/** The declared type that a field holds, and how many. A map holds its values, or else its keys. */
function targetOf(type: string, find: Finder, multiplicity = '1'): Target | undefined {
  if (type.endsWith(']')) return targetOf(type.replace(/ ?\[ ?\]$|.$/, ''), find, '*');
  const [name, typeArguments] = genericOf(type.replace(/^\? extends /, ''));
  const to = find(name)?.id;
  if (to !== undefined) return { to, multiplicity, typeArguments };
  if (name !== 'Optional' && !COLLECTION.test(name)) return undefined;
  const count = name === 'Optional' && multiplicity === '1' ? '0..1' : '*';
  return typeArguments.map((held) => targetOf(held, find, count)).findLast((target) => target !== undefined);
}
