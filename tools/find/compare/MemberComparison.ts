import type { Member, SourceType } from '../../read/code/SourceModel.js';
import { keywordOf } from '../../read/code/umlSigns.js';
import type { DrawnBox, DrawnMember } from '../../read/drawn/Drawn.js';
import { lookOf } from '../../read/drawn/Shape.js';
import type { Comparison } from './Comparison.js';
import type { Family } from './Family.js';
import type { Spot } from './Findings.js';
import { impliedMembers } from './impliedMembers.js';
import { gapsOf, GUESSES, isRepeat, MEMBER_TESTS, type MemberTest, signatureOf } from './memberGaps.js';
import { pairUp } from './pairUp.js';
import { isNear } from './spelling.js';

/** One box and its lines against its type. */
export class MemberComparison {
  /** The fields that the box lists as attributes. */
  public readonly attributes = new Set<Member>();
  /** The lines that stand for nothing in this type. Whether they do in another is told last. */
  public readonly unpaired: readonly DrawnMember[];
  private readonly family: Family;

  public constructor(
    public readonly box: DrawnBox,
    public readonly type: SourceType,
    private readonly comparison: Comparison,
  ) {
    this.family = comparison.families.of(type);
    this.compareKind();
    const lines = comparison.identities.boxesOf(type).flatMap(({ members }) => members);
    const distinct = [...new Map(lines.toReversed().map((line) => [lookOf(line), line])).values()].reverse();
    this.unpaired = this.compareMembers(this.compareLiterals(distinct));
  }

  public spotOf(drawn: DrawnMember): Spot {
    return { line: drawn.line, text: signatureOf(drawn, this.type) };
  }

  private compareKind(): void {
    const { kind: drawn, line } = this.box;
    const coded = keywordOf(this.type);
    if (drawn === null || drawn === coded) return;
    const kind = drawn.endsWith('class') && coded.endsWith('class') ? 'abstract' : 'kind';
    this.comparison.findings.add(kind, this.type, null, { line, text: drawn }, coded);
  }

  /** It gives the lines that are no literal. */
  private compareLiterals(lines: readonly DrawnMember[]): DrawnMember[] {
    const { type } = this;
    const isLiteral = ({ text, name }: DrawnMember, literal: string): boolean =>
      [text, name].includes(literal);
    const isSlip = ({ name }: DrawnMember, literal: string): boolean =>
      isNear(name, literal) && name !== type.name && !type.members.some((member) => member.name === name);
    const pairs = pairUp(lines, type.literals, isLiteral, isSlip);
    for (const [drawn, literal] of pairs) {
      this.comparison.findings.show(type, literal);
      if (!isLiteral(drawn, literal)) this.comparison.findings.add('name', type, literal, drawn, literal);
    }
    return lines.filter((drawn) => !pairs.has(drawn));
  }

  private compareMembers(lines: readonly DrawnMember[]): DrawnMember[] {
    const { type, family } = this;
    const meant = new Map(lines.map((drawn) => [drawn, this.asMeant(drawn)]));
    const applied = (test: MemberTest) => (drawn: DrawnMember, coded: Member) =>
      this.mayStandFor(drawn, coded) && test(meant.get(drawn) ?? drawn, coded, type);
    const own = [...type.members, ...impliedMembers(type)];
    const pairs = pairUp(lines, [...own, ...family.inherited], ...MEMBER_TESTS.map(applied));
    const left = lines.filter((drawn) => !pairs.has(drawn));
    const taken = new Set(pairs.values());
    const guessed = pairUp(
      left,
      type.members.filter((member) => !taken.has(member)),
      ...GUESSES.map(applied),
    );
    for (const [drawn, coded] of [...pairs, ...guessed])
      this.compareMember(drawn, meant.get(drawn) ?? drawn, coded);
    return left.filter((drawn) => !guessed.has(drawn) && !this.repeats(drawn, taken));
  }

  private repeats(drawn: DrawnMember, taken: ReadonlySet<Member>): boolean {
    const coded = [...taken].find((member) => isRepeat(drawn, member, this.type));
    if (coded) this.comparison.findings.add('member-twice', this.type, coded.name, this.spotOf(drawn), coded);
    return coded !== undefined;
  }

  /** A box may repeat what its class inherits, but not claim a method that the class never wrote. */
  private mayStandFor(drawn: DrawnMember, coded: Member): boolean {
    const holder = this.family.holderOf(coded);
    if (holder === this.type || coded.kind !== 'method') return true;
    const hasNoBody = coded.isAbstract || (holder.kind === 'interface' && !coded.isDefault);
    return !drawn.redefines && !(hasNoBody && this.type.kind === 'class');
  }

  /** With the code's names for the classes that the diagram misspells. */
  private asMeant(drawn: DrawnMember): DrawnMember {
    const { identities } = this.comparison;
    const parameters =
      drawn.parameters?.map(({ name, type }) => ({ name, type: identities.respelt(type) })) ?? null;
    const name = drawn.name === this.box.name ? this.type.name : drawn.name;
    return { ...drawn, name, type: identities.respelt(drawn.type), parameters };
  }

  private compareMember(drawn: DrawnMember, meant: DrawnMember, coded: Member): void {
    const { type, box } = this;
    const { findings } = this.comparison;
    findings.show(type, coded);
    if (coded.kind === 'field') this.attributes.add(coded);
    // A class that is drawn as an interface has no need to call its methods abstract.
    const gaps = gapsOf(meant, coded, type).filter((gap) => gap !== 'abstract' || box.kind !== 'interface');
    const isMisspeltModifier = drawn.strayModifier !== null && !gaps.includes('static');
    for (const kind of isMisspeltModifier ? [...gaps, 'modifier' as const] : gaps)
      findings.add(kind, type, coded.name, this.spotOf(drawn), coded, this.family.holderOf(coded));
  }
}
