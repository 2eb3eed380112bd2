import type { ClassBody } from '../../../read/code/bodies/Phrase.js';
import type { SourceFile, SourceType } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import type { Hierarchy } from './Hierarchy.js';
import { type Shape, shapeOf } from './Shape.js';
import type { Declared } from './Value.js';

/** The fields and methods of a project's types, inherited ones included. */
export class Members {
  private readonly declared = new Map<SourceType, readonly Declared[]>();
  private readonly shapes = new Map<string, Shape>();
  private readonly bodies = new Map<SourceType, ClassBody>();
  private readonly inFile: ReadonlyMap<string, readonly SourceType[]>;

  public constructor(
    private readonly hierarchy: Hierarchy,
    files: readonly SourceFile[],
  ) {
    this.inFile = groupBy(hierarchy.types, ({ file }) => file);
    for (const { path, bodies } of files)
      for (const body of bodies) {
        const owner = hierarchy.declaredAt(path, body.name).find(({ line }) => line === body.line);
        if (owner) this.bodies.set(owner, body);
      }
  }

  public bodyOf(type: SourceType): ClassBody | undefined {
    return this.bodies.get(type);
  }

  public of(owner: SourceType): readonly Declared[] {
    const known = this.declared.get(owner);
    if (known) return known;
    const own = owner.members.map((member) => ({
      owner,
      member,
      shape: this.shape(member.type, owner.file, owner),
    }));
    this.declared.set(owner, own);
    return own;
  }

  public fieldsOf(owner: SourceType): Declared[] {
    return this.of(owner).filter(({ member }) => member.kind === 'field');
  }

  public field(type: SourceType, name: string): Declared | null {
    return this.named(type, name).find(({ member }) => member.kind !== 'method') ?? null;
  }

  /** Overloads are told apart by their number of parameters alone. */
  public method(type: SourceType, name: string, count: number): Declared | null {
    const methods = this.named(type, name).filter(
      ({ member }) => !['field', 'accessor'].includes(member.kind),
    );
    return methods.find(({ member }) => member.parameters.length === count) ?? methods[0] ?? null;
  }

  /** The field that a method only returns, if that is all it does. */
  public behindGetter({ owner, member }: Declared): Declared | null {
    if (member.parameters.length > 0) return null;
    const routine = this.bodyOf(owner)?.routines.find(
      ({ name, kind }) => name === member.name && kind !== 'initializer',
    );
    const [only, ...others] = routine?.body.parts ?? [];
    const returned = only?.kind === 'return' && others.length === 0 ? only.parts[0] : undefined;
    const isField =
      returned?.kind === 'name' || (returned?.kind === 'member' && returned.parts[0]?.kind === 'this');
    return isField ? this.field(owner, returned.name) : null;
  }

  /** The field behind an accessor that nobody wrote: a record's, or Lombok's. */
  public behindGenerated(type: SourceType, method: string): Declared | null {
    const name = method.replace(/^(?:get|set|is)(\p{Lu})/u, (_, initial: string) => initial.toLowerCase());
    const field = type.file.endsWith('.java') ? this.field(type, name) : null;
    const family = [type, ...this.hierarchy.above(type)];
    const isWritten = (owner: SourceType): boolean =>
      this.bodyOf(owner)?.routines.some((routine) => routine.kind === 'method' && routine.name === method) ??
      false;
    return field === null || family.some(isWritten) ? null : field;
  }

  /** The types that it is nested in. */
  public around(type: SourceType): SourceType[] {
    const neighbours = this.inFile.get(type.file) ?? [];
    return neighbours.filter(({ line, endLine }) => line < type.line && endLine >= type.endLine).reverse();
  }

  /** A `T extends Card` is at least a card. */
  public shape(written: string, file: string, owner: SourceType | null): Shape {
    const key = `${owner?.id ?? file} ${written}`;
    const bounds = (owner?.typeParameters ?? []).map((parameter) => parameter.split(/[ <]/));
    const find = (name: string): SourceType | null => {
      if (name === 'this') return owner;
      const bound = bounds.find(([parameter]) => parameter === name);
      return this.hierarchy.named(bound ? (bound[2] ?? '') : name, file);
    };
    const shape = this.shapes.get(key) ?? shapeOf(written, find);
    this.shapes.set(key, shape);
    return shape;
  }

  private named(type: SourceType, name: string): Declared[] {
    const family = [type, ...this.hierarchy.above(type)];
    return family.flatMap((owner) => this.of(owner).filter(({ member }) => member.name === name));
  }
}
