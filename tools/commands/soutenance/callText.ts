import { className, nameInSource } from '../../../src/controller/core/explain/className.js';
import { isContainer } from '../../../src/model/core/plainData.js';
import type { Call } from './CallSpy.js';

/** The board numbers them from 1 and the code from 0, so their values would mislead. */
const POSITIONS = ['slot', 'seat'];

/** `Pokemon(Mew).strike(Abo)`: it is the receiver's class that is named, whichever declares the method. */
export function callText({ name, receiver, args }: Call, isNamed: boolean): string {
  const who = isNamed ? objectText(receiver) : className(receiver);
  return `${name.replace(/^\w+/, () => who)}(${args.map(valueText).join(', ')})`;
}

/** Its class, and its name where that says more. */
export function objectText(object: object): string {
  if (typeof object === 'function') return nameInSource(object.name);
  const type = className(object);
  const name = nameOf(object) ?? type;
  return name.toLowerCase() === type.toLowerCase() ? type : `${type}(${name})`;
}

/** Short enough for a heading. */
export function valueText(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (Array.isArray(value)) return '[…]';
  if (!isContainer(value)) return String(value);
  if (className(value) !== 'Object') return nameOf(value) ?? className(value);
  const fields = Object.entries(value);
  const plain = fields.filter(([key, field]) => !isContainer(field) && !POSITIONS.includes(key));
  const parts = plain.map(([key, field]) => `${key}: ${valueText(field)}`);
  return `{ ${[...parts, ...(plain.length < fields.length ? ['…'] : [])].join(', ')} }`;
}

function nameOf(object: object): string | null {
  return 'name' in object && typeof object.name === 'string' ? object.name : null;
}
