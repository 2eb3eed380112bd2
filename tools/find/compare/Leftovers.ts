import type { Member, SourceType } from '../../read/code/SourceModel.js';
import type { DrawnMember } from '../../read/drawn/Drawn.js';
import type { Comparison } from './Comparison.js';
import type { Excuse } from './Difference.js';
import type { MemberComparison } from './MemberComparison.js';
import { bareName } from './spelling.js';

const OF_EVERY_OBJECT = ['toString', 'equals', 'hashCode', 'compareTo', 'clone'];

/** What is left on one side alone, once every line and every arrow has found what it stands for. */
export class Leftovers {
  public readonly omitted: Record<Excuse, number> = { accessors: 0, constructors: 0, overrides: 0 };
  /** A line that was not read is told as such, and what it names is not missing as well. */
  private readonly unread: readonly Readonly<{ line: number; words: readonly string[] }>[];

  public constructor(
    private readonly comparison: Comparison,
    private readonly boxes: readonly MemberComparison[],
  ) {
    this.unread = comparison.diagram.unread.map(({ line, text }) => ({
      line,
      words: text.match(/[\p{L}\d_$]+/gu) ?? [],
    }));
  }

  public tell(types: readonly SourceType[]): void {
    const { diagram, identities, findings } = this.comparison;
    for (const box of this.boxes) for (const line of box.unpaired) this.tellExtra(box, line);
    if (diagram.extent === 'excerpt') return;
    for (const box of this.boxes) this.tellMissing(box);
    if (diagram.extent !== 'whole' || diagram.boxes.length === 0) return;
    const isDeclaredUnread = ({ name }: SourceType): boolean =>
      this.unread.some(({ words }) =>
        /^(class|interface|enum|record|abstract)$/i.test(words[words.indexOf(name) - 1] ?? ''),
      );
    for (const type of types.filter((one) => !identities.homes.has(one) && !isDeclaredUnread(one)))
      findings.add('missing-type', type, null, null, type.name);
  }

  /** A member that is drawn in a parent and written in its children, or the other way round, is in the wrong box. */
  private tellExtra(box: MemberComparison, line: DrawnMember): void {
    const { families, findings } = this.comparison;
    const isIt = (member: Member): boolean =>
      bareName(member.name) === bareName(line.name) &&
      (member.kind === 'method') === (line.parameters !== null);
    const places = this.boxes
      .filter(({ type }) => families.areKin(type, box.type) && !line.redefines)
      .flatMap(({ type }) => type.members.filter(isIt).map((member) => ({ type, member })))
      .filter(({ type, member }) => !findings.isShown(type, member));
    for (const { type, member } of places) findings.show(type, member);
    const [place] = places;
    if (place)
      findings.add('misplaced-member', box.type, line.name, box.spotOf(line), place.member, place.type);
    else findings.add('extra-member', box.type, line.name, box.spotOf(line), null);
  }

  private tellMissing({ type, box }: MemberComparison): void {
    const { families, identities, findings, diagram } = this.comparison;
    const family = families.of(type);
    const isLacking = (part: Member | string, ...names: string[]): boolean =>
      !findings.isShown(type, part) && !this.isInUnreadLine(type, box.line, names);
    // A type that has no box is told as missing, and not again for each arrow that would lead to it.
    for (const { parent } of family.parents)
      if (identities.homes.has(parent) && isLacking(parent.name, parent.name))
        findings.add('missing-parent', type, null, box, parent.name);
    if (box.isCircle) return;
    for (const literal of type.literals.filter((one) => isLacking(one, one)))
      findings.add('missing-member', type, literal, box, literal);
    for (const member of type.members) {
      const held = family.holdings.find(({ field }) => field === member)?.held;
      if (!isLacking(member, member.name, bareName(member.name), held?.name ?? member.name)) continue;
      const excuse = excuseFor(member, family.inherited);
      if (excuse) this.omitted[excuse]++;
      else if (held === undefined || held === type)
        findings.add(
          held && !member.isStatic ? 'missing-association' : 'missing-member',
          type,
          member.name,
          box,
          member,
        );
      else if (identities.homes.has(held) || diagram.extent !== 'whole')
        findings.add('missing-association', type, member.name, box, member);
    }
  }

  /** In the box of a type, or in a line that names it. */
  private isInUnreadLine(type: SourceType, boxLine: number, names: readonly string[]): boolean {
    return this.unread.some(({ line, words }) => {
      const isInBox = line > boxLine && !this.boxes.some(({ box }) => box.line > boxLine && box.line < line);
      return (isInBox || words.includes(type.name)) && names.some((name) => words.includes(name));
    });
  }
}

/** Why a member may be left out of a diagram. */
function excuseFor(member: Member, inherited: readonly Member[]): Excuse | null {
  const { kind, name, parameters } = member;
  if (kind === 'field') return null;
  if (kind === 'constructor') return 'constructors';
  const isOverridden = (other: Member): boolean => other.name === name && other.visibility !== 'private';
  if (member.overrides || OF_EVERY_OBJECT.includes(name) || inherited.some(isOverridden)) return 'overrides';
  const accessor = [/^(get|is)[\p{Lu}_]/u, /^set[\p{Lu}_]/u][parameters.length];
  return kind === 'accessor' || (!member.isStatic && accessor?.test(name)) ? 'accessors' : null;
}
