import { isContainer } from '../../../model/core/plainData.js';
import { className } from './className.js';

/**
 * Tells of each new value of a field, as a debugger's watchpoint would. A program has no hook for `--explain`, and
 * wants none: the field becomes an accessor, on this one object.
 */
export function onChange(holder: object, field: string, tell: (from: object, to: object) => void): void {
  let value = fieldOf(holder, field);
  Object.defineProperty(holder, field, {
    get: (): object => value,
    set: (next: object): void => {
      const before = value;
      value = next;
      if (next !== before) tell(before, next);
    },
  });
}

/** A field that holds an object, private or not. */
export function fieldOf(holder: object, field: string): object {
  const value: unknown = Reflect.get(holder, field);
  if (isContainer(value)) return value;
  throw new RangeError(`${className(holder)} has no field "${field}"`);
}
