import type { Node } from 'web-tree-sitter';
import type { Association, SourceType } from '../SourceModel.js';
import { COLLECTION, genericOf } from '../splitTop.js';
import { JavaFields } from './JavaFields.js';

/** The type of the program that a name stands for, where it is written. */
export type Finder = (name: string) => SourceType | undefined;

type Target = Pick<Association, 'to' | 'multiplicity' | 'typeArguments'>;

/** One for each field that holds a type of the program. */
export function javaAssociations({ id, members }: SourceType, node: Node, find: Finder): Association[] {
  const fields = new JavaFields(node);
  return members.flatMap((field) => {
    const target = field.kind === 'field' && targetOf(field.type, find);
    if (!target) return [];
    const multiplicity =
      target.multiplicity === '1' && fields.mayBeNull(field) ? '0..1' : target.multiplicity;
    const kind = fields.ownershipOf(field, multiplicity);
    return [{ ...target, kind, from: id, field, multiplicity, isInjected: false }];
  });
}

/** The declared type that a field holds, and how many. A map holds its values, or else its keys. */
function targetOf(type: string, find: Finder, multiplicity = '1'): Target | undefined {
  if (type.endsWith(']')) return targetOf(type.replace(/ ?\[ ?\]$|.$/, ''), find, '*');
  // `Box<T>.Lid` is a `Box.Lid`.
  const [name, typeArguments] = genericOf(
    type.replace(/^\? extends /, '').replace(/^([^<]+)<.*>(?=\.[^>]+$)/, '$1'),
  );
  const to = find(name)?.id;
  if (to !== undefined) return { to, multiplicity, typeArguments };
  const isOptional = /(^|\.)Optional$/.test(name);
  if (!isOptional && !COLLECTION.test(name)) return undefined;
  const count = isOptional && multiplicity === '1' ? '0..1' : '*';
  return typeArguments.map((held) => targetOf(held, find, count)).findLast((target) => target !== undefined);
}
