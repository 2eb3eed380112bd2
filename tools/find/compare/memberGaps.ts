// One drawn member against one of the code's.
import { type Member, PLAIN_FIELD, type SourceType } from '../../read/code/SourceModel.js';
import { VISIBILITY } from '../../read/code/umlSigns.js';
import type { DrawnMember } from '../../read/drawn/Drawn.js';
import { bareName, isNear, typeGap } from '../../read/drawn/notation.js';
import type { DifferenceKind, Verdict } from './Difference.js';

type Test = (drawn: DrawnMember, coded: Member, owner: SourceType) => boolean;

const OF_EVERY_OBJECT = ['toString', 'equals', 'hashCode', 'compareTo', 'clone'];

const isNamed: Test = ({ name, isConstructor }, coded, owner) =>
  coded.kind === 'constructor'
    ? [owner.name, 'constructor', isConstructor ? '' : null].includes(name)
    : bareName(name) === bareName(coded.name);

/** A method may have lost its brackets, but a field has none. */
const isAlike: Test = (drawn, coded) => coded.kind !== 'field' || drawn.parameters === null;
const isSame: Test = (drawn, coded, owner) => isNamed(drawn, coded, owner) && isAlike(drawn, coded, owner);
const takesAsMany: Test = ({ parameters }, coded) => (parameters?.length ?? 0) === coded.parameters.length;
const isMisspelt: Test = (drawn, coded, owner) =>
  coded.kind === 'constructor'
    ? drawn.isConstructor || isNear(drawn.name, owner.name)
    : (drawn.parameters === null) === (coded.kind !== 'method') && isNear(drawn.name, coded.name);

/** Which member a line stands for, the surest sign first. Overloads are told apart by their parameters. */
export const MEMBER_TESTS: readonly Test[] = [
  (...pair) => isSame(...pair) && pair[2].members.includes(pair[1]) && gapsOf(...pair).length === 0,
  (...pair) => isSame(...pair) && takesAsMany(...pair) && !gapsOf(...pair).includes('parameters'),
  (...pair) => isSame(...pair) && takesAsMany(...pair),
  isSame,
  (...pair) => isMisspelt(...pair) && takesAsMany(...pair),
  isMisspelt,
];

export function gapsOf(drawn: DrawnMember, coded: Member, owner: SourceType): DifferenceKind[] {
  const parameters = drawn.parameters ?? [];
  const isUnsaid = drawn.parameters === null || /\( ?(\.\.\.|…) ?\)/.test(drawn.text);
  const isWrong = coded.parameters.some(({ name, type }, at) => {
    const given = parameters[at]?.type ?? '';
    const isName = given === name && /^\p{Lu}/u.test(name);
    return !isName && typeGap(given, type) !== null;
  });
  const isImplied = coded.lines === undefined;
  const gaps: readonly (DifferenceKind | null | false)[] = [
    !isNamed(drawn, coded, owner) && 'name',
    !isImplied && drawn.visibility !== null && drawn.visibility !== coded.visibility && 'visibility',
    drawn.isStatic !== coded.isStatic && !(owner.kind === 'interface' && coded.kind === 'field') && 'static',
    drawn.isAbstract !== coded.isAbstract && owner.kind !== 'interface' && 'abstract',
    !isUnsaid && (isWrong || parameters.length !== coded.parameters.length) && 'parameters',
    typeGap(drawn.type, coded.type),
  ];
  return gaps.filter((gap) => typeof gap === 'string');
}

/** The constructor of a class that declares none, and the constructor and accessors of a record. */
export function impliedMembers({ kind, members }: SourceType): Member[] {
  const parts = members.filter((member) => kind === 'data' && member.kind === 'field' && !member.isStatic);
  const accessors = parts.map(({ name, type }): Member => ({ ...PLAIN_FIELD, kind: 'method', name, type }));
  if (kind !== 'data' && members.some((member) => member.kind === 'constructor')) return [];
  return [{ ...PLAIN_FIELD, kind: 'constructor', name: 'constructor', parameters: parts }, ...accessors];
}

/** Why a member may be left out of a diagram. */
export function excuseFor(member: Member, inherited: readonly Member[]): keyof Verdict['omitted'] | null {
  const { kind, name, parameters } = member;
  if (kind === 'field') return null;
  if (kind === 'constructor') return 'constructors';
  const isOverridden = (other: Member): boolean => other.name === name && other.visibility !== 'private';
  if (member.overrides || OF_EVERY_OBJECT.includes(name) || inherited.some(isOverridden)) return 'overrides';
  const accessor = [/^(get|is)[\p{Lu}_]/u, /^set[\p{Lu}_]/u][parameters.length];
  return kind === 'accessor' || (!member.isStatic && accessor?.test(name)) ? 'accessors' : null;
}

/** Both sides in one notation, so that the eye finds what differs. */
export function signatureOf(member: DrawnMember | Member, owner: SourceType): string {
  const modifiers = `${member.isStatic ? '{static} ' : ''}${member.isAbstract ? '{abstract} ' : ''}`;
  const start = (member.visibility ? VISIBILITY[member.visibility] : '') + modifiers;
  if ('text' in member) return start + member.text;
  const parameters = member.parameters.map(({ name, type }) => `${name} : ${type}`).join(', ');
  if (member.kind === 'constructor') return `${start}${owner.name}(${parameters})`;
  return `${start}${member.name}${member.kind === 'method' ? `(${parameters})` : ''}${member.type && ` : ${member.type}`}`;
}
