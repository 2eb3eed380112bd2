import { ts } from 'ts-morph';
import type { Member, Parameter, Visibility } from './SourceModel.js';
import { hasModifier, lineOf, textOf } from './syntax.js';
import type { Declaration, DeclaredType } from './TypeIndex.js';
import { isRecord } from './typeShapes.js';

/** A member, with what the compiler knows of it. `value` is the type of a field, and of nothing else. */
export type DeclaredMember = Readonly<{ member: Member; node?: ts.Node; value?: ts.Type }>;

type Field = ts.PropertyDeclaration | ts.PropertySignature | ts.ParameterDeclaration;
type Operation = ts.MethodDeclaration | ts.MethodSignature | ts.ConstructorDeclaration;

const PLAIN_FIELD = {
  kind: 'field',
  visibility: 'public',
  isStatic: false,
  isAbstract: false,
  isReadonly: false,
  isOptional: false,
  typeParameters: [],
  parameters: [],
  type: '',
} as const;

/** Reads the fields and operations of a type. A type is given as it is written, or else as it is inferred. */
export class MemberReader {
  public constructor(private readonly checker: ts.TypeChecker) {}

  public membersOf({ pieces }: DeclaredType): DeclaredMember[] {
    return pieces.flatMap((piece) => this.membersOfPiece(piece));
  }

  private membersOfPiece(piece: Declaration): DeclaredMember[] {
    if (ts.isEnumDeclaration(piece)) return [];
    if (ts.isTypeAliasDeclaration(piece)) return this.valuesOf(this.checker.getTypeAtLocation(piece.name));
    return [...piece.members].flatMap((node) => this.read(node));
  }

  private read(node: ts.Node): DeclaredMember[] {
    if (ts.isPropertyDeclaration(node) || ts.isPropertySignature(node)) return [this.field(node)];
    if (ts.isMethodDeclaration(node) || ts.isMethodSignature(node)) return this.operation(node);
    if (ts.isAccessor(node)) return this.accessor(node);
    if (!ts.isConstructorDeclaration(node)) return [];
    const fields = node.parameters.filter((parameter) => ts.isParameterPropertyDeclaration(parameter, node));
    return [...fields.map((field) => this.field(field)), ...this.operation(node)];
  }

  private field(node: Field): DeclaredMember {
    const value = this.checker.getTypeAtLocation(node);
    const type = node.type ? textOf(node.type) : this.inferred(value);
    return { member: { ...this.common(node), type }, node, value };
  }

  private accessor(node: ts.AccessorDeclaration): DeclaredMember[] {
    const pair = this.checker.getSymbolAtLocation(node.name)?.declarations ?? [node];
    if (node !== (pair.find(ts.isGetAccessor) ?? node)) return [];
    const type = node.type ? textOf(node.type) : this.inferred(this.checker.getTypeAtLocation(node));
    const isReadonly = !pair.some(ts.isSetAccessor);
    return [{ member: { ...this.common(node), kind: 'accessor', isReadonly, type }, node }];
  }

  private operation(node: Operation): DeclaredMember[] {
    if (this.checker.isImplementationOfOverload(node)) return [];
    const isConstructor = ts.isConstructorDeclaration(node);
    const member: Member = {
      ...this.common(node),
      kind: isConstructor ? 'constructor' : 'method',
      typeParameters: node.typeParameters?.map(({ name }) => name.text) ?? [],
      parameters: node.parameters.map((parameter) => this.parameter(parameter)),
      type: isConstructor ? '' : this.resultOf(node),
    };
    return [{ member, node }];
  }

  private resultOf(node: Operation): string {
    if (node.type) return textOf(node.type);
    const result = this.checker.getSignatureFromDeclaration(node)?.getReturnType();
    return result ? this.inferred(result) : '';
  }

  private parameter(node: ts.ParameterDeclaration): Parameter {
    return {
      name: `${node.dotDotDotToken ? '...' : ''}${this.nameOf(node)}${node.questionToken ? '?' : ''}`,
      type: node.type ? textOf(node.type) : this.inferred(this.checker.getTypeAtLocation(node)),
    };
  }

  /** `_move` only tells the linter that it is unused. `{ seed }: Setup` has no name, and takes its type's. */
  private nameOf({ name, type }: ts.ParameterDeclaration): string {
    if (ts.isIdentifier(name)) return name.text.replace(/^_(?=\p{L})/u, '');
    const word = type && ts.isTypeReferenceNode(type) ? textOf(type.typeName) : 'values';
    return word.charAt(0).toLowerCase() + word.slice(1);
  }

  /** The fields of a record, which may come from other aliases through `&`, `Partial` or `Omit`. */
  private valuesOf(record: ts.Type): DeclaredMember[] {
    if (!isRecord(record)) return [];
    return record.getProperties().map((property) => {
      const value = this.checker.getTypeOfSymbol(property);
      const node = property.declarations?.find(ts.isPropertySignature);
      const isOptional = (property.flags & ts.SymbolFlags.Optional) !== 0;
      const type = node?.type ? textOf(node.type) : this.inferred(value);
      return { member: { ...PLAIN_FIELD, name: property.name, isOptional, type }, node, value };
    });
  }

  private common(node: Field | Operation | ts.AccessorDeclaration): Member {
    return {
      ...PLAIN_FIELD,
      name: node.name ? textOf(node.name) : 'constructor',
      visibility: this.visibilityOf(node),
      isStatic: hasModifier(node, ts.ModifierFlags.Static),
      isAbstract: hasModifier(node, ts.ModifierFlags.Abstract),
      isReadonly: hasModifier(node, ts.ModifierFlags.Readonly),
      isOptional: node.questionToken !== undefined,
      lines: { line: lineOf(node), endLine: lineOf(node, node.end) },
    };
  }

  private visibilityOf(node: ts.NamedDeclaration): Visibility {
    if (node.name && ts.isPrivateIdentifier(node.name)) return 'private';
    if (hasModifier(node, ts.ModifierFlags.Private)) return 'private';
    return hasModifier(node, ts.ModifierFlags.Protected) ? 'protected' : 'public';
  }

  /** Nothing is said of a type that comes from a library, since libraries are not read. */
  private inferred(type: ts.Type): string {
    if (type.flags & ts.TypeFlags.Any) return '';
    return this.checker.typeToString(this.checker.getBaseTypeOfLiteralType(type));
  }
}
