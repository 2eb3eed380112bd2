// One drawn member against one of the code's.
import type { Member, SourceType } from '../../read/code/SourceModel.js';
import { VISIBILITY } from '../../read/code/umlSigns.js';
import type { DrawnMember } from '../../read/drawn/Drawn.js';
import type { DifferenceKind } from './Difference.js';
import { bareName, isNear, sharesWords, typeGap } from './spelling.js';

export type MemberTest = (drawn: DrawnMember, coded: Member, owner: SourceType) => boolean;

const isNamed: MemberTest = ({ name, isConstructor }, coded, owner) =>
  coded.kind === 'constructor'
    ? [owner.name, 'constructor', 'new'].includes(name) || (isConstructor && ['', 'create'].includes(name))
    : bareName(name) === bareName(coded.name);

/** A method may have lost its brackets, but a field has none. A constructor is never static. */
const isAlike: MemberTest = (drawn, coded) =>
  coded.kind === 'constructor' ? !drawn.isStatic : coded.kind !== 'field' || drawn.parameters === null;

const isSame: MemberTest = (...pair) => isNamed(...pair) && isAlike(...pair);

const takesAsMany: MemberTest = ({ parameters }, coded) =>
  (parameters?.length ?? 0) === coded.parameters.length;

const isOfOneSort: MemberTest = (drawn, coded) =>
  coded.kind !== 'constructor' && (drawn.parameters === null) === (coded.kind !== 'method');

const isMisspelt: MemberTest = (drawn, coded, owner) =>
  coded.kind === 'constructor'
    ? drawn.isConstructor || (!drawn.isStatic && drawn.parameters !== null && isNear(drawn.name, owner.name))
    : isOfOneSort(drawn, coded, owner) && isNear(drawn.name, coded.name);

/** Which member a line stands for, the surest sign first. Overloads are told apart by their parameters. */
export const MEMBER_TESTS: readonly MemberTest[] = [
  (...pair) => isSame(...pair) && pair[2].members.includes(pair[1]) && gapsOf(...pair).length === 0,
  (...pair) => isSame(...pair) && takesAsMany(...pair) && !gapsOf(...pair).includes('parameters'),
  (...pair) => isSame(...pair) && takesAsMany(...pair),
  isSame,
  (...pair) => isMisspelt(...pair) && takesAsMany(...pair) && !gapsOf(...pair).includes('type'),
];

/** For what is left on both sides: a slip in the name and more, or a new name for the very same signature. */
export const GUESSES: readonly MemberTest[] = [
  isMisspelt,
  (drawn, coded, owner) =>
    isOfOneSort(drawn, coded, owner) &&
    sharesWords(drawn.name, coded.name, coded.parameters.length > 1) &&
    gapsOf(drawn, coded, owner).every((gap) => gap === 'name' || gap === 'visibility'),
];

/** Another line for a member that has one already, and no other overload. */
export const isRepeat: MemberTest = (...pair) => isSame(...pair) && !gapsOf(...pair).includes('parameters');

export function gapsOf(drawn: DrawnMember, coded: Member, owner: SourceType): DifferenceKind[] {
  const parameters = drawn.parameters ?? [];
  const isUnsaid = drawn.parameters === null || /\( ?(\.\.\.|…) ?\)/.test(drawn.text);
  const isWrong = coded.parameters.some(({ name, type }, at) => {
    const given = parameters[at]?.type ?? '';
    const isName = given === name && /^\p{Lu}/u.test(name);
    return !isName && typeGap(given, type) !== null;
  });
  // A record's field is private, and read through a public method of its name.
  const hasAnyVisibility = coded.lines === undefined || (owner.kind === 'data' && coded.kind === 'field');
  const gaps: readonly (DifferenceKind | null | false)[] = [
    !isNamed(drawn, coded, owner) && 'name',
    !hasAnyVisibility && drawn.visibility !== null && drawn.visibility !== coded.visibility && 'visibility',
    drawn.isStatic !== coded.isStatic && !(owner.kind === 'interface' && coded.kind === 'field') && 'static',
    drawn.isAbstract !== coded.isAbstract &&
      owner.kind !== 'interface' &&
      coded.lines !== undefined &&
      'abstract',
    !isUnsaid && (isWrong || parameters.length !== coded.parameters.length) && 'parameters',
    coded.kind !== 'constructor' && typeGap(drawn.type, coded.type),
  ];
  return gaps.filter((gap) => typeof gap === 'string');
}

/** Both sides in one notation, so that the eye finds what differs. */
export function signatureOf(member: DrawnMember | Member, owner: SourceType): string {
  const visibility = member.visibility ? VISIBILITY[member.visibility] : '';
  const modifiers = `${member.isStatic ? '{static} ' : ''}${member.isAbstract ? '{abstract} ' : ''}`;
  if ('text' in member)
    return (
      visibility + (member.strayModifier === null ? modifiers : `${member.strayModifier} `) + member.text
    );
  const start = visibility + modifiers;
  const parameters = member.parameters.map(({ name, type }) => `${name} : ${type}`).join(', ');
  if (member.kind === 'constructor') return `${start}${owner.name}(${parameters})`;
  return `${start}${member.name}${member.kind === 'method' ? `(${parameters})` : ''}${member.type && ` : ${member.type}`}`;
}
