import { Shape } from './Shape.js';
import type { ShapeSort } from './Shape.js';

/** The shapes of a diagram, and what a name stands for at the point that the reading has reached. */
export class Shapes {
  /** Between a package and what it holds. */
  public separator: string | null = '.';
  private readonly byPath = new Map<string, Shape>();
  private readonly byCode = new Map<string, Shape[]>();
  /** The path of each open group, innermost last. */
  private readonly groups: string[] = [];

  public get all(): Shape[] {
    return [...this.byPath.values()];
  }

  /** A `together` has no name, and is no package. */
  public enter(name: string | null, line: number): void {
    this.groups.push(name === null ? this.here : this.declared(name, line, 'other').path);
  }

  public leave(): void {
    this.groups.pop();
  }

  public startDiagram(): void {
    this.groups.length = 0;
    this.separator = '.';
  }

  /** A declaration is in the package that is open. */
  public declared(written: string, line: number, sort: ShapeSort): Shape {
    const parts = this.partsOf(written);
    const [first = ''] = parts;
    const isFromRoot = first === '' || (parts.length > 1 && this.byPath.has(first));
    let path = isFromRoot ? '' : this.here;
    for (const part of parts.slice(0, -1).filter((name) => name !== ''))
      path = this.child(path, part, line, 'other').path;
    return this.child(path, parts.at(-1) ?? written, line, sort);
  }

  /** As in PlantUML, an arrow finds the only shape that bears a name, and else draws a new one. */
  public named(written: string, line: number): Shape {
    const [only, other] = this.byCode.get(written) ?? [];
    return only !== undefined && other === undefined ? only : this.declared(written, line, 'box');
  }

  public find(written: string): Shape | undefined {
    return this.byPath.get(this.partsOf(written).join('.')) ?? this.byCode.get(written)?.[0];
  }

  private get here(): string {
    return this.groups.at(-1) ?? '';
  }

  private partsOf(written: string): string[] {
    return this.separator === null ? [written] : written.split(this.separator);
  }

  private child(parent: string, code: string, line: number, sort: ShapeSort): Shape {
    const path = parent === '' ? code : `${parent}.${code}`;
    const known = this.byPath.get(path);
    if (known !== undefined) return known;
    const shape = new Shape(path, code, line, sort);
    this.byPath.set(path, shape);
    this.byCode.set(code, [...(this.byCode.get(code) ?? []).slice(0, 1), shape]);
    return shape;
  }
}
