import { isInheritance } from '../../read/code/relations.js';
import type { Member, SourceModel, SourceType } from '../../read/code/SourceModel.js';
import { keywordOf } from '../../read/code/umlSigns.js';
import type { DrawnArrow, DrawnBox, DrawnDiagram, DrawnMember } from '../../read/drawn/Drawn.js';
import { isNear } from '../../read/drawn/notation.js';
import type { Difference, DifferenceKind, Verdict } from './Difference.js';
import { Family } from './Family.js';
import type { Identities } from './Identities.js';
import { excuseFor, gapsOf, impliedMembers, MEMBER_TESTS, signatureOf } from './memberGaps.js';
import { pairUp } from './pairUp.js';
import { fieldsOfRole, roleGaps } from './roleGaps.js';

/** A side with no line of its own has that of the box, or of the type. */
type Side = Readonly<{ line?: number | undefined; text?: string }>;

/** One box, with the arrows that leave it, against its type. */
export class TypeComparison {
  public readonly differences: Difference[] = [];
  public readonly omitted: (keyof Verdict['omitted'])[] = [];
  private readonly shown = new Set<Member | string>();
  private readonly family: Family;
  private readonly arrows: readonly DrawnArrow[];

  public constructor(
    private readonly box: DrawnBox,
    private readonly type: SourceType,
    private readonly diagram: DrawnDiagram,
    private readonly model: SourceModel,
    private readonly identities: Identities,
  ) {
    this.family = new Family(type, model, diagram.extent === 'excerpt');
    this.arrows = diagram.arrows.filter(({ from }) => identities.typeOf(from) === type);
    this.compareKind();
    this.compareParents();
    this.compareMembers();
    this.compareAssociations();
    if (diagram.extent !== 'excerpt') this.findMissing();
  }

  private compareKind(): void {
    const [drawn, coded] = [this.box.kind, keywordOf(this.type)];
    if (drawn === null || drawn === coded) return;
    const kind = drawn.endsWith('class') && coded.endsWith('class') ? 'abstract' : 'kind';
    this.add(kind, null, { text: drawn }, { text: coded });
  }

  private compareParents(): void {
    // Of a library's class, the model only knows that the file names it.
    const used = this.model.files.find(({ path }) => path === this.type.file)?.names ?? [];
    for (const { line, to } of this.arrows.filter(({ kind }) => kind === 'parent')) {
      const text = this.identities.nameOf(to);
      const parents = this.identities.typeOf(to) ? this.family.ancestors.map(({ name }) => name) : used;
      if (text !== null && !parents.includes(text)) this.add('extra-parent', null, { line, text }, {});
    }
  }

  private compareMembers(): void {
    const { type } = this;
    const isLiteral = ({ text, name }: DrawnMember, literal: string): boolean =>
      [text, name].includes(literal);
    const isSlip = ({ name }: DrawnMember, literal: string): boolean =>
      isNear(name, literal) && !type.members.some((member) => member.name === name);
    const literals = pairUp(this.box.members, type.literals, isLiteral, isSlip);
    for (const [drawn, text] of literals) {
      this.shown.add(text);
      if (!isLiteral(drawn, text)) this.add('name', text, drawn, { text });
    }

    const others = this.box.members.filter((drawn) => !literals.has(drawn));
    const tests = MEMBER_TESTS.map((test) => (drawn: DrawnMember, coded: Member) => test(drawn, coded, type));
    const members = [...type.members, ...impliedMembers(type), ...this.family.inherited];
    const pairs = pairUp(others, members, ...tests);
    for (const drawn of others) {
      const coded = pairs.get(drawn);
      const side = { line: drawn.line, text: signatureOf(drawn, type) };
      if (coded) this.shown.add(coded);
      for (const kind of coded ? gapsOf(drawn, coded, type) : (['extra-member'] as const))
        this.add(kind, (coded ?? drawn).name, side, this.sideOf(coded));
    }
  }

  private compareAssociations(): void {
    const arrows = this.arrows.filter(({ kind }) => kind !== 'parent');
    for (const arrow of arrows) {
      const target = this.identities.nameOf(arrow.to);
      if (target === null) continue;
      const fields = fieldsOfRole(arrow, target, this.family, arrows);
      for (const field of fields) this.shown.add(field);
      if (fields.length === 0 && !this.needsField(arrow)) continue;
      const text = `${arrow.text} → ${target} ${arrow.multiplicity ?? ''}`.trim();
      const [field] = fields;
      for (const kind of roleGaps(arrow, target, this.family, fields))
        this.add(kind, field?.name ?? (arrow.name || null), { line: arrow.line, text }, this.sideOf(field));
    }
  }

  /** A field at either end is enough for a line. If there is none, its first way tells so. */
  private needsField(arrow: DrawnArrow): boolean {
    if (arrow.kind !== 'line') return arrow.kind === 'association';
    const other = this.identities.typeOf(arrow.to);
    const isFirst = this.diagram.arrows.find(({ line }) => line === arrow.line) === arrow;
    return !other || (isFirst && new Family(other, this.model).fieldsHolding(this.type.name).length === 0);
  }

  private findMissing(): void {
    const { type, family, identities } = this;
    const parents = this.model.relations.filter(isInheritance).filter(({ from }) => from === type.id);
    const drawn = this.arrows.filter(({ kind }) => kind === 'parent').map(({ to }) => identities.nameOf(to));
    // A parent that has no box is told as a missing type, and not again for each child.
    for (const { id, name } of family.ancestors.filter((parent) => identities.homes.has(parent)))
      if (parents.some(({ to }) => to === id) && !drawn.includes(name))
        this.add('missing-parent', null, {}, { text: name });
    for (const text of type.literals)
      if (!this.shown.has(text)) this.add('missing-member', text, {}, { text });
    for (const member of type.members.filter((one) => !this.shown.has(one))) {
      const excuse = excuseFor(member, family.inherited);
      const isLink = family.links.some(({ field }) => field === member);
      if (excuse) this.omitted.push(excuse);
      else this.add(isLink ? 'missing-association' : 'missing-member', member.name, {}, this.sideOf(member));
    }
  }

  private sideOf(member: Member | undefined): Side {
    if (member === undefined) return {};
    const line = this.type.members.includes(member) ? member.lines?.line : undefined;
    return { line, text: signatureOf(member, this.type) };
  }

  private add(kind: DifferenceKind, member: string | null, drawn: Side, coded: Side): void {
    const diagram = { file: this.diagram.file, line: drawn.line ?? this.box.line, text: drawn.text ?? null };
    const code = { file: this.type.file, line: coded.line ?? this.type.line, text: coded.text ?? null };
    this.differences.push({ kind, type: this.type.name, member, diagram, code });
  }
}
