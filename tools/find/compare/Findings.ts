import type { Member, SourceType } from '../../read/code/SourceModel.js';
import { DIFFERENCE_KINDS, GRAVITIES, NOTATION_KINDS } from './Difference.js';
import type { Difference, DifferenceKind, Finding, NotationKind, Place } from './Difference.js';
import { signatureOf } from './memberGaps.js';

/** What stands at a line of the diagram. Where something is lacking, it is the line of its box, with no text. */
export type Spot = Readonly<{ line: number; text?: string }>;

/** A member, the name of a parent or a literal, or nothing. */
export type Coded = Member | string | null;

/** What a comparison has found so far. One mistake is told once, however many lines repeat it. */
export class Findings {
  private readonly byKey = new Map<string, Finding>();
  private readonly shown = new Map<SourceType, Set<Member | string>>();

  public constructor(
    private readonly diagram: string,
    private readonly pathOf: (file: string) => string,
  ) {}

  public get differences(): Difference[] {
    const all = this.inOrder();
    return GRAVITIES.flatMap((gravity) =>
      DIFFERENCE_KINDS[gravity].flatMap((kind) =>
        all.filter((one) => one.kind === kind).map((one) => ({ ...one, kind, gravity })),
      ),
    );
  }

  public get notation(): Finding<NotationKind>[] {
    const all = this.inOrder();
    return NOTATION_KINDS.flatMap((kind) =>
      all.filter((one) => one.kind === kind).map((one) => ({ ...one, kind })),
    );
  }

  /** The diagram accounts for this member, literal or parent, rightly or not: it is not missing. */
  public show(type: SourceType, part: Member | string): void {
    this.shown.set(type, (this.shown.get(type) ?? new Set()).add(part));
  }

  public isShown(type: SourceType, part: Member | string): boolean {
    return this.shown.get(type)?.has(part) ?? false;
  }

  public add(
    kind: DifferenceKind | NotationKind,
    type: SourceType,
    member: string | null,
    drawn: Spot | null,
    coded: Coded,
    holder: SourceType = type,
  ): void {
    const code = this.placeOf(holder, coded);
    // A field may be both an attribute and an arrow, wrong in the same way.
    const subject = typeof coded === 'object' && coded !== null ? [] : [drawn?.line, drawn?.text];
    const key = JSON.stringify([kind, type.id, member, code, subject]);
    if (!this.byKey.has(key))
      this.byKey.set(key, { kind, type: type.name, member, diagram: this.spot(drawn), code });
  }

  /** Of something that has no place in the code. */
  public addUncoded(kind: 'extra-type' | 'no-class', name: string, drawn: Spot): void {
    const finding = { kind, type: name, member: null, diagram: this.spot(drawn), code: null };
    if (!this.byKey.has(name)) this.byKey.set(name, finding);
  }

  private inOrder(): Finding[] {
    return [...this.byKey.values()].sort(
      (left, right) => (left.diagram?.line ?? 0) - (right.diagram?.line ?? 0),
    );
  }

  private spot(drawn: Spot | null): Place | null {
    return drawn && { file: this.diagram, line: drawn.line, text: drawn.text ?? null };
  }

  private placeOf(type: SourceType, coded: Coded): Place {
    const file = this.pathOf(type.file);
    if (coded === null || typeof coded === 'string') return { file, line: type.line, text: coded };
    const line = type.members.includes(coded) ? coded.lines?.line : undefined;
    return { file, line: line ?? type.line, text: signatureOf(coded, type) };
  }
}
