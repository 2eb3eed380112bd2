import { posix } from 'node:path';
import type { SourceType } from '../../read/code/SourceModel.js';
import type { DrawnBox, DrawnDiagram } from '../../read/drawn/Drawn.js';
import type { Family } from './Family.js';
import { signatureOf } from './memberGaps.js';
import { bareName } from './spelling.js';

/** Two types may bear one name: what tells them apart is the words of their packages, members, parents and parts. */
export function likeness(box: DrawnBox, family: Family, { arrows }: DrawnDiagram): number {
  const { type, ancestors, holdings } = family;
  const wordsOf = (...texts: string[]): Set<string> => new Set(texts.join(' ').match(/[\p{L}\d_]+/gu));
  const leaving = arrows.filter(({ from, kind }) => from.box === box && kind !== 'dependency');
  const drawn = wordsOf(
    box.path,
    box.kind?.replace(' ', '_') ?? '',
    ...box.members.map(({ text }) => text),
    ...leaving.flatMap(({ to, label }) => [to.box, ...to.roles, ...label.roles]).map(({ name }) => name),
  );
  const coded = wordsOf(
    `${type.package ?? ''} ${posix.dirname(type.file)} ${type.kind.replace('data', 'class').replace(' ', '_')}`,
    ...type.literals,
    ...type.members.map((member) => signatureOf(member, type)),
    ...[...ancestors, ...holdings.flatMap(({ roles }) => roles)].map(({ name }) => name),
  );
  const shared = [...drawn].filter((word) => coded.has(word) && word !== type.name);
  // A parent counts once more: its name may also be a word of the namesake's signatures.
  const parents = leaving.filter(
    ({ kind, to }) => kind === 'parent' && ancestors.some(({ name }) => name === to.box.name),
  );
  const roles = leaving.flatMap(({ to, label }) => [...to.roles, ...label.roles]);
  const fields = roles.filter(({ name, visibility }) => family.fieldNamed(name)?.visibility === visibility);
  return shared.length + parents.length + fields.length - coded.size / 1000;
}

/** Nearly all that the box lists is in this type, and makes up most of it. Sibling classes share too little of their own. */
export function isRenamed(box: DrawnBox, type: SourceType): boolean {
  const drawn = box.members.filter(({ name }) => name !== box.name).map(({ name }) => bareName(name));
  const own = type.members.filter(({ kind, overrides }) => kind !== 'constructor' && !overrides);
  const coded = [...type.literals, ...own.map(({ name }) => bareName(name))];
  const shared = new Set(drawn.filter((name) => coded.includes(name))).size;
  return shared >= 3 && shared >= 0.75 * drawn.length && shared >= 0.5 * coded.length;
}
