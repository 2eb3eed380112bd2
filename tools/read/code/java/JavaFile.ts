import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import { javaBodies } from '../bodies/javaBodies.js';
import { dependencies, uses } from '../relations.js';
import type { Relation, SourceFile, SourceType, TypeId, TypeKind } from '../SourceModel.js';
import { genericOf } from '../splitTop.js';
import { type Finder, javaAssociations } from './javaAssociations.js';
import { borrowingsOf } from './javaLibraries.js';
import { lombokMembersOf } from './lombok.js';
import type { Offspring } from './javaMachines.js';
import { membersOf } from './javaMembers.js';
import { bodyOf, childrenOf, fieldOf, lineOf, modifiersOf, textOf, typeParametersOf } from './javaSyntax.js';
import { namesIn, receiversIn, supertypesOf } from './javaNames.js';
import { javaRolesOf } from './javaTags.js';

/** The program's types, by their full names: `game.Deck.Builder`. */
export type Index = ReadonlyMap<string, SourceType>;
const KINDS: Readonly<Record<string, TypeKind>> = {
  class_declaration: 'class',
  interface_declaration: 'interface',
  enum_declaration: 'enum',
  record_declaration: 'data',
  program: 'class',
};

/** The types that one file declares, and what its names stand for. */
export class JavaFile {
  public readonly types = new Map<string, SourceType>();
  private readonly declarations: Readonly<{ fullName: string; type: SourceType; node: Node }>[] = [];
  public readonly package: string;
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
    // Since Java 25, a file may hold methods and no class. It is then a class of its own name.
    if (childrenOf(root, 'method_declaration').length > 0) this.declare(root, this.package);
  }

  public describe(index: Index, packages: ReadonlySet<string>): SourceFile {
    const names = namesIn(this.root);
    const files = names.flatMap((name) => this.find(name, this.package, index)?.file ?? []);
    const inFull = this.root.text.match(/\bjavax?(\.[a-z]+)+\.[A-Z]\w*/g) ?? [];
    const borrowings = borrowingsOf(names, [...this.imports, ...inFull], packages);
    // An annotation has no box of its own, and may be given one.
    const annotations = childrenOf(this.root, 'annotation_type_declaration').map((one) =>
      fieldOf(one, 'name'),
    );
    const bodies = javaBodies(this.root.namedChildren);
    return {
      path: this.path,
      imports: [...new Set(files)].filter((file) => file !== this.path),
      names,
      borrowings: { ...borrowings, sure: [...borrowings.sure, ...annotations] },
      bodies,
    };
  }

  public parents(index: Index): [SourceType, SourceType[]][] {
    return this.declarations.map(({ fullName, type, node }) => [
      type,
      supertypesOf(node).flatMap(({ name }) => this.find(name, fullName, index) ?? []),
    ]);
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
        ...supertypesOf(node).flatMap(({ kind, name, typeArguments }) =>
          idsOf([name]).map((to) => ({ kind, from: type.id, to, typeArguments })),
        ),
        ...javaAssociations(type, node, find),
        ...dependencies('creation', type.id, idsOf(creations.map((made) => fieldOf(made, 'type')))),
        ...uses(type.id, idsOf(namesIn(node)), idsOf(receiversIn(node))),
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
    const isFile = node === this.root;
    const name = isFile ? posix.basename(this.path, '.java') : fieldOf(node, 'name');
    const members = membersOf(node);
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
      members,
      supplied: this.usesLombok() ? lombokMembersOf(node, members) : [],
      literals: childrenOf(node.childForFieldName('body'), 'enum_constant').map((one) =>
        fieldOf(one, 'name'),
      ),
      roles: javaRolesOf(node),
    };
    this.types.set(fullName, type);
    this.declarations.push({ fullName, type, node });
    if (!isFile) for (const inner of bodyOf(node)) this.declare(inner, fullName);
  }

  private usesLombok(): boolean {
    return this.imports.some((full) => full.startsWith('lombok.')) || this.root.text.includes('@lombok.');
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
