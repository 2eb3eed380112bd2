import type { SourceType } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import type { KnownPattern } from '../../patterns/patternTable.js';
import type { Program } from '../code/Program.js';
import { distinct } from '../Spot.js';
import { type Claim, isMet, USER } from './Claim.js';
import { cast, type Showing, unless } from './PatternCheck.js';

/** A pattern of a project. `claim` says who says so besides the code: a tag, or the names. */
export type Finding = Showing & Readonly<{ pattern: KnownPattern; claim: 'tag' | 'names' | null }>;

/** Gathers the findings of one pattern, and gives each claim to the one that suits it best. */
export class Findings {
  private readonly claims = new Map<Showing, Claim[]>();
  private readonly byPlayer: ReadonlyMap<SourceType, readonly Readonly<{ showing: Showing }>[]>;

  public constructor(
    private readonly pattern: KnownPattern,
    showings: readonly Showing[],
    private readonly program: Program,
  ) {
    const parts = showings.flatMap((showing) => showing.participants.map(({ type }) => ({ type, showing })));
    this.byPlayer = groupBy(parts, ({ type }) => type);
  }

  public add(showing: Showing): void {
    this.claims.set(showing, []);
  }

  /** Those that some showing bears out come first, so that the Product of an unwritten factory is not taken for it. */
  public inOrder(claims: readonly Claim[]): Claim[] {
    const isBorneOut = (claim: Claim): boolean =>
      claim.role !== USER &&
      (this.byPlayer.get(claim.type) ?? []).some(({ showing }) => this.meets(claim, showing));
    const first = claims.filter(isBorneOut);
    return [...first, ...claims.filter((claim) => !first.includes(claim))];
  }

  public settle(claim: Claim): void {
    const family = [
      claim.type,
      ...this.program.hierarchy.above(claim.type),
      ...this.program.hierarchy.below(claim.type),
    ];
    const near = family.flatMap((type) => this.byPlayer.get(type)?.map(({ showing }) => showing) ?? []);
    const isSettled = claim.role !== USER && near.some((showing) => showing.proofs.length > 0);
    const told = claim.role === null || isSettled ? [] : [...this.claims.keys()];
    const candidates = claim.role === USER && told.length > 0 ? told : distinct([...near, ...told]);
    const scores = new Map(candidates.map((showing) => [showing, this.score(claim, showing)]));
    const [best] = candidates.sort((first, second) => (scores.get(second) ?? 0) - (scores.get(first) ?? 0));
    if (best) this.claims.set(best, [...(this.claims.get(best) ?? []), claim]);
  }

  public all(): Finding[] {
    return [...this.claims].map(([showing, claims]) => {
      const isKnown = (claim: Claim): boolean => showing.participants.some(({ type }) => type === claim.type);
      const met = claims.filter((claim) => this.meets(claim, showing));
      const unmet = showing.missing.length > 0 ? [] : claims.filter((claim) => !met.includes(claim));
      const added = met.filter((claim) => claim.role !== null && !isKnown(claim));
      return {
        pattern: this.pattern,
        participants: [
          ...showing.participants,
          ...added.flatMap(({ type, role }) => cast(role ?? '', [type])),
        ],
        proofs: showing.proofs,
        isEvident: showing.isEvident,
        missing: [
          ...showing.missing,
          ...unmet.flatMap(({ type, role }) => unless(false, 'no-part', type, role ?? this.pattern)),
        ],
        claim: claims.some(({ role }) => role !== null) ? 'tag' : claims.length > 0 ? 'names' : null,
      };
    });
  }

  private meets(claim: Claim, showing: Showing): boolean {
    return isMet(claim, this.pattern, showing, this.program);
  }

  /** Best is a whole pattern in which it plays its part; then one that is told already; last, the fullest. */
  private score(claim: Claim, showing: Showing): number {
    const isWhole = this.meets(claim, showing) && showing.missing.length === 0;
    const isPlayer = showing.participants.some(
      ({ type }) =>
        this.program.hierarchy.isA(claim.type, type) || this.program.hierarchy.isA(type, claim.type),
    );
    const isFleshed = showing.proofs.length > 0;
    const ranks = [
      isWhole,
      isFleshed && this.meets(claim, showing),
      isFleshed && isPlayer,
      this.claims.has(showing),
      showing.isEvident,
    ];
    const size = showing.participants.length;
    return ranks.reduce((score, holds) => 2 * score + Number(holds), 0) + size / (size + 1);
  }
}
