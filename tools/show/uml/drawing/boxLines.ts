import type { Member, SourceType, TypeKind } from '../../../read/code/SourceModel.js';
import { keywordOf, VISIBILITY } from '../../../read/code/umlSigns.js';
import { umlType } from '../../../read/code/umlType.js';
import { type Box, operationsOf } from './Box.js';
import { escaped, escapedName, indented, wrapped } from './plantUml.js';

const STEREOTYPES: Readonly<Record<TypeKind, readonly string[]>> = {
  class: [],
  'abstract class': ['abstract'],
  interface: ['interface'],
  enum: ['enumeration'],
  data: ['dataType'],
};

const LINE_WIDTH = 56;

/** A crowd on a slide has its role to show, and room for its names. In an overview, a sample will do. */
const CROWD_LINES = { slide: 12, overview: 2 };

const COLOURS = { participant: '#FFF3C4', data: '#F4F4F4', other: '#E3F0FC' };

/** Declares one box, with its compartments. */
export function boxLines(box: Box, alias: string): string[] {
  const { type, crowd } = box;
  const name = crowd ? `${crowd.length} ${type.kind === 'class' ? 'classes' : 'types'}` : type.name;
  const generics = crowd || box.detail === 'name' ? '' : genericsOf(box);
  const stereotypes = [...STEREOTYPES[type.kind], ...box.roles].map((word) => ` <<${word}>>`).join('');
  const head = `${keywordOf(type)} "${escapedName(name)}" as ${alias}${generics}${stereotypes} ${colourOf(box)}`;
  const body = crowd
    ? crowdLines(crowd, CROWD_LINES[box.roles.length > 0 ? 'slide' : 'overview'])
    : compartments(box);
  return body.length === 0 ? [head] : [`${head} {`, ...indented(body), '}'];
}

function colourOf({ type, roles }: Box): string {
  if (roles.length > 0) return COLOURS.participant;
  return type.kind === 'data' || type.kind === 'enum' ? COLOURS.data : COLOURS.other;
}

/** A bound is shown when it is a plain name: any other could close the brackets early. */
function genericsOf({ type, detail }: Box): string {
  const parameters = type.typeParameters.map((text) => {
    const [, name = '', bound] = /^(?:(?:const|in|out) )*(\S+)(?: extends ([\p{L}\d]+))?/u.exec(text) ?? [];
    return escapedName(bound && detail === 'full' ? `${name} : ${bound}` : name);
  });
  return parameters.length === 0 ? '' : `<${parameters.join(', ')}>`;
}

function crowdLines(crowd: readonly SourceType[], most: number): string[] {
  const names = crowd.map(({ name }) => name);
  const lines = wrapped(names, ', ', LINE_WIDTH);
  return (lines.length > most ? [...lines.slice(0, most), '…'] : lines).map(plainLine);
}

function compartments({ type, members, detail }: Box): string[] {
  if (detail === 'name') return [];
  const literals = type.literals.map(plainLine);
  if (detail === 'full')
    return [...literals, ...members.map((member) => memberLine(member, full(member, type)))];
  const isPartial = operationsOf(type).some((member) => !members.includes(member));
  const ellipsis = isPartial && members.length > 0 ? ['{method} …'] : [];
  return [...literals, ...members.map((member) => memberLine(member, brief(member))), ...ellipsis];
}

function plainLine(text: string): string {
  return `{field} ${escaped(text).replace(/^\+/, '<U+002B>')}`;
}

/** PlantUML would otherwise take any line with a bracket for a method. */
function memberLine(member: Member, text: string): string {
  const modifiers = `${member.isStatic ? '{static} ' : ''}${member.isAbstract ? '{abstract} ' : ''}`;
  const stereotype = member.kind === 'constructor' ? '«create» ' : '';
  return `${isOperation(member) ? '{method}' : '{field}'} ${modifiers}${VISIBILITY[member.visibility]}${stereotype}${text}`;
}

function full(member: Member, owner: SourceType): string {
  const parameters = member.parameters.map(({ name, type }) => typed(name, type));
  const generics = member.typeParameters.length > 0 ? `<${member.typeParameters.join(', ')}>` : '';
  const signature = isOperation(member) ? `${generics}(${parameters.join(', ')})` : '';
  const name = member.kind === 'constructor' ? owner.name : nameOf(member);
  const text = typed(name + signature, member.type) + (member.isReadonly ? ' {readOnly}' : '');
  return wrapped(text.split(/(?<=[,;|]) /), ' ', LINE_WIDTH)
    .map(escaped)
    .join('\\n      ');
}

function brief(member: Member): string {
  const parameters = member.parameters.map(({ name }) => name);
  return escaped(nameOf(member) + (isOperation(member) ? `(${parameters.join(', ')})` : ''));
}

/** An accessor is UML's derived attribute, and `#secret` is private, not protected. */
export function nameOf({ kind, name, isOptional }: Member): string {
  return `${kind === 'accessor' ? '/' : ''}${name.replace(/^#/, '')}${isOptional ? '?' : ''}`;
}

function typed(name: string, type: string): string {
  const written = umlType(type);
  return written === '' ? name : `${name} : ${written}`;
}

function isOperation({ kind }: Member): boolean {
  return kind === 'method' || kind === 'constructor';
}
