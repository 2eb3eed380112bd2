import { isAssociation, isInheritance } from '../../../read/code/relations.js';
import type { Association, Relation } from '../../../read/code/SourceModel.js';
import { VISIBILITY } from '../../../read/code/umlSigns.js';
import { nameOf } from './boxLines.js';
import { escaped } from './plantUml.js';

const ARROWS: Readonly<Record<Relation['kind'], string>> = {
  generalisation: '<|--',
  realisation: '<|..',
  association: '-->',
  aggregation: 'o-->',
  composition: '*-->',
  creation: '..>',
  injection: '..>',
  use: '..>',
};

const STEREOTYPES = { creation: ' : <<create>>', injection: ' : <<inject>>', use: '' };

/** A longer one is a union that the compiler has spelt out. */
const LONGEST_TYPE = 40;

export type Arrow = Readonly<{ from: string; to: string; relation: Relation }>;

/** The arrow without its label. A supertype is written first, which draws it above. */
export function arrowLine({ from, to, relation }: Arrow): string {
  const arrow = ARROWS[relation.kind];
  if (isInheritance(relation)) return `${to} ${arrow} ${from}`;
  if (isAssociation(relation)) return `${from} ${arrow} "${relation.multiplicity}" ${to}`;
  return `${from} ${arrow} ${to}${STEREOTYPES[relation.kind]}`;
}

/** Everything that the field or the `extends` clause says. */
export function fullLabel(relation: Relation): string[] {
  if (!isInheritance(relation) && !isAssociation(relation)) return [];
  const typeArguments = relation.typeArguments.map((type) => (type.length > LONGEST_TYPE ? '…' : type));
  const binding = typeArguments.length > 0 ? [escaped(`<${typeArguments.join(', ')}>`)] : [];
  if (isInheritance(relation)) return binding.map((types) => `«bind» ${types}`);
  const { isStatic, isReadonly } = relation.field;
  const properties = [...(isStatic ? ['static'] : []), ...(isReadonly ? ['readOnly'] : [])];
  const constraint = properties.length > 0 ? [escaped(`{${properties.join(', ')}}`)] : [];
  return [...(relation.isInjected ? ['«inject»'] : []), roleOf(relation), ...binding, ...constraint];
}

export function briefLabel(relation: Relation): string[] {
  return isAssociation(relation) ? [roleOf(relation)] : [];
}

function roleOf({ field }: Association): string {
  const name = escaped(nameOf({ ...field, isOptional: false }));
  return VISIBILITY[field.visibility] + name;
}
