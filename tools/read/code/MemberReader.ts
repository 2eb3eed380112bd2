import { ts } from 'ts-morph';
import { type Member, type Parameter, PLAIN_FIELD } from './SourceModel.js';
import { hasModifier, lineOf, textOf, visibilityOf } from './syntax.js';
import type { Declaration, DeclaredType } from './TypeIndex.js';
import { isRecord } from './typeShapes.js';

/** A member, with what the compiler knows of it. `value` is the type of a field, and of nothing else. */
export type DeclaredMember = Readonly<{ member: Member; node?: ts.Node; value?: ts.Type }>;

type Field = ts.PropertyDeclaration | ts.PropertySignature | ts.ParameterDeclaration;
type Operation = ts.MethodDeclaration | ts.MethodSignature | ts.ConstructorDeclaration;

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
    return { member: { ...this.common(node), type: this.describe(node.type, () => value) }, node, value };
  }

  private accessor(node: ts.AccessorDeclaration): DeclaredMember[] {
    const pair = this.checker.getSymbolAtLocation(node.name)?.declarations ?? [node];
    if (node !== (pair.find(ts.isGetAccessor) ?? node)) return [];
    const type = this.describe(node.type, () => this.checker.getTypeAtLocation(node));
    const isReadonly = !pair.some(ts.isSetAccessor);
    return [{ member: { ...this.common(node), kind: 'accessor', isReadonly, type }, node }];
  }

  private operation(node: Operation): DeclaredMember[] {
    if (this.checker.isImplementationOfOverload(node)) return [];
    const isConstructor = ts.isConstructorDeclaration(node);
    const result = (): ts.Type | undefined => this.checker.getSignatureFromDeclaration(node)?.getReturnType();
    const member: Member = {
      ...this.common(node),
      kind: isConstructor ? 'constructor' : 'method',
      typeParameters: node.typeParameters?.map(({ name }) => name.text) ?? [],
      parameters: node.parameters.map((parameter) => this.parameter(parameter)),
      type: isConstructor ? '' : this.describe(node.type, result),
    };
    return [{ member, node }];
  }

  private parameter(node: ts.ParameterDeclaration): Parameter {
    return {
      name: `${node.dotDotDotToken ? '...' : ''}${this.nameOf(node)}${node.questionToken ? '?' : ''}`,
      type: this.describe(node.type, () => this.checker.getTypeAtLocation(node)),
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
      const type = this.describe(node?.type, () => value);
      return { member: { ...PLAIN_FIELD, name: property.name, isOptional, type }, node, value };
    });
  }

  private common(node: Field | Operation | ts.AccessorDeclaration): Member {
    return {
      ...PLAIN_FIELD,
      name: node.name ? textOf(node.name) : 'constructor',
      visibility: visibilityOf(node),
      isStatic: hasModifier(node, ts.ModifierFlags.Static),
      isAbstract: hasModifier(node, ts.ModifierFlags.Abstract),
      isReadonly: hasModifier(node, ts.ModifierFlags.Readonly),
      isOptional: node.questionToken !== undefined,
      lines: { line: lineOf(node), endLine: lineOf(node, node.end) },
    };
  }

  /** Nothing is inferred of a type that comes from a library, since libraries are not read. */
  private describe(written: ts.TypeNode | undefined, infer: () => ts.Type | undefined): string {
    if (written) return textOf(written);
    const type = infer();
    if (type === undefined || type.flags & ts.TypeFlags.Any) return '';
    return this.checker.typeToString(this.checker.getBaseTypeOfLiteralType(type));
  }
}
