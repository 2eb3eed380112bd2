import type { SourceType } from '../../../read/code/SourceModel.js';
import { libraryResult } from './libraryCalls.js';
import type { Members } from './Members.js';
import { type Shape, shapeOfType, UNKNOWN } from './Shape.js';
import { type Declared, either, OTHER, type Value } from './Value.js';

/** What the names in one method stand for. Blocks are not told apart: the latest declaration of a name holds. */
export class Names {
  public readonly self: Value;
  private readonly locals = new Map<string, Value>();

  public constructor(
    private readonly members: Members,
    private readonly file: string,
    private readonly owner: SourceType | null,
  ) {
    this.self = { ...OTHER, origin: 'this', shape: shapeOfType(owner) };
  }

  public shape(written: string): Shape {
    return this.members.shape(written, this.file, this.owner);
  }

  public declare(name: string, written: string, value: Value): void {
    const isInferred = written === '' || written === 'var';
    const known = value.origin === 'null' ? OTHER : value;
    this.locals.set(name, isInferred ? known : { ...known, shape: this.shape(written) });
  }

  /** False if it is no local variable. A variable may then be any of the values that it was given. */
  public reassign(name: string, value: Value): boolean {
    const former = this.locals.get(name);
    if (former === undefined) return false;
    const joined = either(former.origin === 'other' ? [value] : [former, value]);
    this.locals.set(name, former.shape === UNKNOWN ? joined : { ...joined, shape: former.shape });
    return true;
  }

  /** A variable, or a field that Java lets one name without `this`, or else a class. */
  public valueOf(name: string): Value {
    const local = this.locals.get(name);
    if (local) return local;
    const field = this.scopes().flatMap((type) => this.members.field(type, name) ?? [])[0];
    return field ? fieldValue(field, this.self) : this.classNamed(name);
  }

  public classNamed(name: string): Value {
    return { ...OTHER, origin: 'class', name, shape: this.shape(name) };
  }

  public memberOf(target: Value, name: string): Value {
    const { type, depth } = target.shape;
    const field = type !== null && depth === 0 ? this.members.field(type, name) : null;
    if (field)
      return fieldValue(
        field.member.kind === 'accessor' ? (this.members.behindGetter(field) ?? field) : field,
        target,
      );
    if (target.origin === 'class' && this.shape(name).type !== null) return this.classNamed(name);
    return { ...OTHER, origin: 'field', name, of: target };
  }

  /** In TypeScript, to read a getter, or a property that each class supplies, is a call. */
  public getterCall(target: Value, name: string): Value | null {
    const { type, depth } = target.shape;
    const declared = type !== null && depth === 0 ? this.members.field(type, name) : null;
    if (declared === null || declared.member.isStatic) return null;
    const isCall =
      declared.member.kind === 'accessor' ||
      declared.member.isAbstract ||
      declared.owner.kind === 'interface';
    return isCall ? { ...OTHER, origin: 'call', name, shape: declared.shape, of: target, declared } : null;
  }

  /** `target` is `null` where Java leaves `this` unsaid. */
  public call(target: Value | null, name: string, parts: readonly Value[]): Value {
    const { type, depth } = target?.shape ?? UNKNOWN;
    const types = target === null ? this.scopes() : type !== null && depth === 0 ? [type] : [];
    const declared =
      types.flatMap((owner) => this.members.method(owner, name, parts.length) ?? [])[0] ?? null;
    return {
      ...OTHER,
      origin: 'call',
      name,
      shape: declared?.shape ?? UNKNOWN,
      of: target ?? this.self,
      parts,
      declared,
    };
  }

  public resultOf(call: Value): Value {
    const receiver = call.of ?? OTHER;
    const { type, depth } = receiver.shape;
    const generated = type !== null && depth === 0 ? this.members.behindGenerated(type, call.name) : null;
    if (generated) return fieldValue(generated, receiver);
    if (call.declared === null) return libraryResult(call, receiver);
    const field = this.members.behindGetter(call.declared);
    return field ? { ...fieldValue(field, receiver), shape: call.shape } : call;
  }

  private scopes(): SourceType[] {
    return this.owner !== null && this.file.endsWith('.java')
      ? [this.owner, ...this.members.around(this.owner)]
      : [];
  }
}

function fieldValue(declared: Declared, of: Value): Value {
  return { ...OTHER, origin: 'field', name: declared.member.name, shape: declared.shape, of, declared };
}
