import type { Member, SourceType } from '../../../read/code/SourceModel.js';
import { COLLECTION, genericOf, partsOf } from '../../../read/code/splitTop.js';

/** A type, as far as design cares: `Map<String, List<Card>>` is `Card`, two collections deep. */
export type Shape = Readonly<{ name: string; type: SourceType | null; depth: number }>;

export const UNKNOWN: Shape = { name: '', type: null, depth: 0 };

const WRAPPER = /^(Optional|Promise|Readonly|WeakReference|AtomicReference)$/;

export function shapeOfType(type: SourceType | null): Shape {
  return { name: type?.name ?? '', type, depth: 0 };
}

/** Reads a type as it is written. `find` says which type of the project a name is. */
export function shapeOf(written: string, find: (name: string) => SourceType | null): Shape {
  const [text = ''] = partsOf(written.replace(/^(readonly|\? extends|\? super) /, ''), '|&').filter(
    (part) => part !== 'null' && part !== 'undefined',
  );
  const within = (inner: string): Shape => {
    const shape = shapeOf(inner, find);
    return { ...shape, depth: shape.depth + 1 };
  };
  if (/^\([^()]*\) ?=>/.test(text)) return { ...UNKNOWN, name: 'Function' };
  const item = /^(.+?) ?\[ ?\]$/.exec(text)?.[1] ?? /^\{ ?\[[^\]]*\]: (.+?);? ?\}$/.exec(text)?.[1];
  if (item !== undefined) return within(item.replace(/^\((.*)\)$/, '$1'));
  const [name, given] = genericOf(text);
  const type = find(name);
  if (type !== null) return shapeOfType(type);
  if (WRAPPER.test(name)) return shapeOf(given[0] ?? '', find);
  if (name === 'Record' || COLLECTION.test(name)) return within(given.at(-1) ?? '');
  return { ...UNKNOWN, name };
}

export function isText({ name, depth }: Shape): boolean {
  return depth === 0 && name.toLowerCase() === 'string';
}

export function givesNothing({ type }: Member): boolean {
  return /^(void|Promise<void>)$/.test(type);
}
