import { ts } from 'ts-morph';
import { rolesOf } from './docComments.js';
import type { TypeId, TypeKind } from './SourceModel.js';
import { fileOf, findAll, hasModifier } from './syntax.js';
import { isRecord } from './typeShapes.js';

export type Declaration =
  ts.ClassLikeDeclaration | ts.InterfaceDeclaration | ts.EnumDeclaration | ts.TypeAliasDeclaration;

export type DeclaredType = Readonly<{
  id: TypeId;
  name: string;
  kind: TypeKind;
  node: Declaration;

  /** An interface may be declared in several pieces. */
  pieces: Declaration[];
}>;

function isDeclaration(node: ts.Node): node is Declaration {
  return (
    ts.isClassLike(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isEnumDeclaration(node) ||
    ts.isTypeAliasDeclaration(node)
  );
}

/** The types that the folder declares, and the way from a name or a type of the compiler's to one of them. */
export class TypeIndex {
  private readonly byNode = new Map<ts.Node, DeclaredType>();
  private readonly byType = new Map<ts.Type, DeclaredType>();
  private readonly byId = new Map<TypeId, DeclaredType>();

  public constructor(
    public readonly checker: ts.TypeChecker,
    files: readonly ts.SourceFile[],
  ) {
    for (const node of files.flatMap((file) => findAll(file, isDeclaration))) this.add(node);
  }

  public all(): DeclaredType[] {
    return [...this.byId.values()];
  }

  /** What a name stands for, through any import. */
  public symbolAt(name: ts.Node): ts.Symbol | undefined {
    const symbol = this.checker.getSymbolAtLocation(name);
    return symbol && symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }

  public declaredBy(node: Declaration): DeclaredType | undefined {
    return this.byNode.get(node);
  }

  public named(name: ts.Node): DeclaredType | undefined {
    return this.ofSymbol(this.symbolAt(name));
  }

  public ofType(type: ts.Type): DeclaredType | undefined {
    const widened = this.checker.getBaseTypeOfLiteralType(type); // `Phase.Draw` is a `Phase`.
    return this.byType.get(type) ?? this.ofSymbol(type.aliasSymbol) ?? this.ofSymbol(widened.getSymbol());
  }

  private ofSymbol(symbol: ts.Symbol | undefined): DeclaredType | undefined {
    return symbol?.declarations?.map((node) => this.byNode.get(node)).find((type) => type !== undefined);
  }

  private add(node: Declaration): void {
    const kind = this.kindOf(node);
    if (kind === null) return;
    const type = (node.name && this.named(node.name)) ?? this.declare(node, kind);
    type.pieces.push(node);
    this.byNode.set(node, type);
    if (!ts.isTypeAliasDeclaration(node)) return;
    // The compiler forgets the name of a `Readonly<{...}>`: it is known again by its identity, or by its braces.
    this.byType.set(this.checker.getTypeAtLocation(node.name), type);
    this.byNode.set(withoutReadonly(node.type), type);
  }

  private declare(node: Declaration, kind: TypeKind): DeclaredType {
    const file = fileOf(node);
    const name = nameAround(node) ?? file.replace(/^.*\/|\.\w+$/g, ''); // `export default class` has none.
    let id = `${file}#${name}`;
    while (this.byId.has(id)) id += "'"; // Two namespaces of one file may use the same name.
    const type = { id, name, kind, node, pieces: [] };
    this.byId.set(id, type);
    return type;
  }

  /** `null` for an alias that only abbreviates, such as `Card[]` or `typeof french`: a field is then read through it. */
  private kindOf(node: Declaration): TypeKind | null {
    if (ts.isClassLike(node))
      return hasModifier(node, ts.ModifierFlags.Abstract) ? 'abstract class' : 'class';
    if (ts.isInterfaceDeclaration(node)) return 'interface';
    if (ts.isEnumDeclaration(node)) return 'enum';
    if (rolesOf(node).length > 0) return 'data';
    if (onlyRenames(node.type) || ts.isTypeQueryNode(withoutReadonly(node.type))) return null;
    const type = this.checker.getTypeAtLocation(node.name);
    const variants = type.isUnion() ? type.types : [type];
    if (type.isUnion() && variants.every((variant) => variant.isLiteral() && !variant.getSymbol()))
      return 'enum';
    return variants.every(isRecord) ? 'data' : null;
  }
}

export function typeParametersOf({ node }: DeclaredType): readonly ts.TypeParameterDeclaration[] {
  return ts.isEnumDeclaration(node) ? [] : (node.typeParameters ?? []);
}

/** A class without a name takes that of its variable, or of the mixin that returns it. */
function nameAround(node: Declaration): string | undefined {
  for (let around: ts.Node = node; !ts.isSourceFile(around); around = around.parent) {
    if (isDeclaration(around) || ts.isVariableDeclaration(around) || ts.isFunctionDeclaration(around))
      if (around.name) return around.name.getText();
  }
  return undefined;
}

function withoutReadonly(node: ts.TypeNode): ts.TypeNode {
  const isWrapped = ts.isTypeReferenceNode(node) && node.typeName.getText() === 'Readonly';
  return (isWrapped ? node.typeArguments?.[0] : node) ?? node;
}

/** `Readonly<Card>` is still a card, `Types['move']` a move, and `Record<Suit, Pile>` so many piles. */
function onlyRenames(written: ts.TypeNode): boolean {
  const node = withoutReadonly(written);
  if (!ts.isTypeReferenceNode(node)) return ts.isIndexedAccessTypeNode(node);
  return node.typeArguments === undefined || node.typeName.getText() === 'Record';
}
