import { ts } from 'ts-morph';
import { withAncestors } from './relations.js';
import type { Machine, Relation, Transition } from './SourceModel.js';
import { fileOf, findAll } from './syntax.js';
import { requestsOf, transitionsOf } from './transitions.js';
import type { DeclaredType, TypeIndex } from './TypeIndex.js';

/** A concrete class that implements `State`, and the enum member that names it. */
type StateClass = Readonly<{ type: DeclaredType; name: ts.EnumMember }>;

/** Reads state machines from the successors that each state's methods declare in their return types. */
export class MachineReader {
  public constructor(
    private readonly index: TypeIndex,
    private readonly relations: readonly Relation[],
  ) {}

  public machines(): Machine[] {
    const classes = this.index.all().flatMap((type) => this.asState(type));
    return this.index.all().flatMap(({ name, node }) => {
      const family = classes.filter((state) => state.name.parent === node);
      if (!ts.isEnumDeclaration(node) || family.length === 0) return [];
      const states = node.members.map((member) => ({
        name: member.name.getText(),
        classes: family.filter((state) => state.name === member).map((state) => state.type.id),
      }));
      const transitions = node.members
        .flatMap((member) => family.filter((state) => state.name === member))
        .flatMap((state) => this.transitions(state));
      return [{ name, file: fileOf(node), states, transitions }];
    });
  }

  private asState(type: DeclaredType): StateClass[] {
    if (type.kind !== 'class') return [];
    const field = this.index.checker.getTypeAtLocation(type.node).getProperty('name')?.valueDeclaration;
    if (!field || !ts.isPropertyDeclaration(field) || !field.initializer) return [];
    const name = this.index.symbolAt(field.initializer)?.valueDeclaration;
    if (!name || !ts.isEnumMember(name)) return [];
    const isState = [...withAncestors([type.id], this.relations)].some((id) => id.endsWith('#State'));
    return isState ? [{ type, name }] : [];
  }

  private transitions({ type, name }: StateClass): Transition[] {
    return requestsOf(type, this.index).flatMap((method) => {
      const members = this.returnedBy(method).filter((member) => member.parent === name.parent);
      const successors = members.map((member) => member.name.getText());
      return transitionsOf(type.id, name.name.getText(), method, successors);
    });
  }

  private returnedBy(method: ts.MethodDeclaration): ts.EnumMember[] {
    if (method.type) return this.namedIn(method.type, []);
    const result = this.index.checker.getSignatureFromDeclaration(method)?.getReturnType();
    const alternatives = result?.isUnion() ? result.types : [result];
    return alternatives.flatMap((type) => type?.getSymbol()?.declarations?.filter(ts.isEnumMember) ?? []);
  }

  /** The members written out, through aliases. The bare name of the enum declares no successor. */
  private namedIn(written: ts.TypeNode, aliases: readonly ts.Node[]): ts.EnumMember[] {
    return findAll(written, ts.isTypeReferenceNode).flatMap(({ typeName }) => {
      const [named] = this.index.symbolAt(typeName)?.declarations ?? [];
      if (named === undefined || aliases.includes(named)) return [];
      if (ts.isTypeAliasDeclaration(named)) return this.namedIn(named.type, [...aliases, named]);
      return ts.isEnumMember(named) ? [named] : [];
    });
  }
}
