import { NOTHING, type Phrase } from '../../../read/code/bodies/Phrase.js';
import type { Deed, Method } from './Deed.js';
import { TEXT, viewOf } from './libraryCalls.js';
import type { Names } from './Names.js';
import { isText, UNKNOWN } from './Shape.js';
import { either, itemOf, OTHER, type Value } from './Value.js';

type Setting = Pick<Deed, 'isRepeated' | 'isConditional'> & Readonly<{ isInLambda: boolean }>;

/** Goes once through a method, and notes what it does. */
export class DeedReader {
  private readonly deeds: Deed[] = [];
  private readonly method: Method;
  private setting: Setting = { isRepeated: false, isConditional: false, isInLambda: false };
  private mayHaveLeft: boolean = false;

  public constructor(
    private readonly names: Names,
    method: Omit<Method, 'deeds'>,
  ) {
    this.method = { ...method, deeds: this.deeds };
  }

  public readMethod(): Method {
    const { parameters, body } = this.method.routine;
    for (const { name, type } of parameters)
      this.names.declare(name, type, { ...OTHER, origin: 'parameter', name });
    this.read(body);
    return this.method;
  }

  private read(phrase: Phrase): Value {
    const { kind, name, type, line, parts } = phrase;
    const [first = NOTHING, second = NOTHING, third = NOTHING] = parts;
    switch (kind) {
      case 'nothing':
        return OTHER;
      case 'this':
      case 'super':
        return { ...this.names.self, origin: kind };
      case 'null':
      case 'literal':
      case 'text':
        return { ...OTHER, origin: kind, name, shape: kind === 'text' ? TEXT : UNKNOWN };
      case 'name':
        return this.names.valueOf(name);
      case 'member':
        return this.member(this.read(first), phrase);
      case 'index':
        return itemOf(this.read(first), [this.read(second)]);
      case 'call':
        return this.call(phrase);
      case 'new':
        return this.creation(phrase);
      case 'list':
        return first.kind === 'spread'
          ? viewOf(this.read(first), this.all(parts.slice(1)))
          : this.group(phrase);
      case 'spread':
        return this.read(first);
      case 'lambda':
        return this.lambda(phrase, []);
      case 'declare':
        this.names.declare(name, type, this.read(first));
        return OTHER;
      case 'assign':
        return this.assignment(phrase);
      case 'equals':
        return this.note('same', line, this.read(first), this.read(second));
      case 'either':
        return either([this.read(first), this.within({ isConditional: true }, () => this.read(second))]);
      case 'is':
        this.read(second);
        return this.note('is', line, this.read(first), this.names.classNamed(type));
      case 'cast': {
        const value = this.read(first);
        this.note('cast', line, value, this.names.classNamed(type));
        return { ...value, shape: this.names.shape(type) };
      }
      case 'return':
        return this.returned(line, this.read(first));
      case 'throw':
        this.read(first);
        this.mayHaveLeft ||= !this.setting.isInLambda;
        return OTHER;
      case 'if':
        this.read(first);
        return this.within({ isConditional: true }, () => either(this.all([second, third])));
      case 'switch':
        return this.cases(this.read(first), parts.slice(1));
      case 'each':
        this.names.declare(first.name, first.type, itemOf(this.read(second)));
        return this.within({ isRepeated: true }, () => this.read(third));
      case 'loop':
        return this.within({ isRepeated: true }, () => this.group(phrase));
      case 'case':
      case 'group':
        return this.group(phrase);
    }
  }

  private all(phrases: readonly Phrase[]): Value[] {
    return phrases.map((phrase) => this.read(phrase));
  }

  private group({ name, parts }: Phrase): Value {
    const values = this.all(parts);
    const isJoinedText = name === '+' && values.some(({ shape }) => isText(shape));
    return { ...OTHER, shape: isJoinedText ? TEXT : UNKNOWN, parts: values };
  }

  private call({ name, line, parts: [whose = NOTHING, ...given] }: Phrase): Value {
    const target = whose.kind === 'nothing' ? null : this.read(whose);
    const item = target !== null && target.shape.depth > 0 ? itemOf(target) : null;
    // A function that is given to a collection runs on each item. `reduce`, and a map's `forEach`, pass it second.
    const values = given.map((part) =>
      part.kind === 'lambda' && item ? this.lambda(part, [item, item]) : this.read(part),
    );
    const call = this.names.call(target, name, values);
    this.note('call', line, call);
    if (target !== null && /^equals(IgnoreCase)?$/.test(name)) {
      const [left = OTHER, right = OTHER] = target.origin === 'class' ? values : [target, ...values];
      this.note('equal', line, left, right);
    }
    const result = this.names.resultOf(call);
    if (result.origin === 'field' && /^set\p{Lu}/u.test(name)) this.note('assign', line, result, values[0]);
    return result;
  }

  private member(target: Value, { name, line }: Phrase): Value {
    const getter = this.names.getterCall(target, name);
    if (getter) this.note('call', line, getter);
    return this.names.memberOf(target, name);
  }

  private creation({ type, line, parts }: Phrase): Value {
    const values = this.all(parts);
    const shape = this.names.shape(type);
    if (shape.depth > 0 && values[0] && values[0].shape.depth > 0) return viewOf(values[0]);
    const made = shape.depth === 0 ? shape.type : null;
    const value: Value = { ...OTHER, origin: 'new', name: shape.name, shape, parts: values, made };
    this.note('new', line, value);
    return value;
  }

  private lambda({ parts }: Phrase, items: readonly Value[]): Value {
    for (const [rank, { name, type }] of parts.slice(0, -1).entries())
      this.names.declare(name, type, items[rank] ?? OTHER);
    const isRepeated = this.setting.isRepeated || items.length > 0;
    const result = this.within({ isRepeated, isInLambda: true }, () => this.read(parts.at(-1) ?? NOTHING));
    return { ...OTHER, origin: 'lambda', parts: [result] };
  }

  private assignment({ name: operator, line, parts: [target = NOTHING, source = NOTHING] }: Phrase): Value {
    const isLazy = operator === '??=' || operator === '||=';
    const isConditional = this.setting.isConditional || isLazy;
    const value = this.within({ isConditional }, () => this.read(source));
    if (target.kind === 'name' && this.names.reassign(target.name, value)) return value;
    const kind = operator === '=' || isLazy ? 'assign' : 'count';
    const written = this.read(target);
    this.within({ isConditional }, () => this.note(kind, line, written, value));
    return isLazy ? written : value;
  }

  private returned(line: number, value: Value): Value {
    if (this.setting.isInLambda) return value;
    this.note('return', line, value);
    this.mayHaveLeft = true;
    return OTHER;
  }

  /** Its value, in Java, is that of the case that is taken. */
  private cases(subject: Value, cases: readonly Phrase[]): Value {
    const results = cases.map(({ parts: [labels = NOTHING, ...statements] }) => {
      for (const label of labels.parts) this.note('equal', label.line, subject, this.read(label));
      return this.within({ isConditional: true }, () => this.all(statements).at(-1) ?? OTHER);
    });
    return either(results);
  }

  private within(change: Partial<Setting>, action: () => Value): Value {
    const outer = this.setting;
    this.setting = { ...outer, ...change };
    const value = action();
    this.setting = outer;
    return value;
  }

  private note(kind: Deed['kind'], line: number, value: Value, other: Value = OTHER): Value {
    const isConditional = this.setting.isConditional || this.mayHaveLeft;
    this.deeds.push({
      kind,
      value,
      other,
      by: this.method,
      line,
      isRepeated: this.setting.isRepeated,
      isConditional,
    });
    return OTHER;
  }
}
