import type { Twin } from './Review.js';
import type { Snapshot } from './Snapshot.js';

type Sources = Pick<Snapshot, 'branch' | 'sources'>;

/** Below this part of a rendu, teams may only have solved the same small things alike. */
const TELLING_SHARE = 0.5;

/** In a smaller class, a file that most teams have is not yet one that the teacher gave. */
const SMALLEST_CLASS = 6;

/** Who has handed in which source file. It keeps fingerprints, and no text. */
export class SourceRegister {
  private readonly rendus = new Map<string, Sources[]>();
  private readonly holders = new Map<string, Set<string>>();

  public add(team: string, { branch, sources }: Sources): void {
    this.rendus.set(team, [...(this.rendus.get(team) ?? []), { branch, sources }]);
    for (const { print } of sources)
      this.holders.set(print, (this.holders.get(print) ?? new Set<string>()).add(team));
  }

  /** Each other team once, with the rendu that has the most in common with it, or else the latest. */
  public twinsOf(team: string): Twin[] {
    const twins = new Map<string, Twin>();
    for (const { branch, sources } of this.rendus.get(team) ?? [])
      for (const [other, share] of this.sharesOf(sources))
        if (other !== team && share >= Math.max(TELLING_SHARE, twins.get(other)?.share ?? 0))
          twins.set(other, { team: other, branch, share });
    return [...twins.values()].sort((left, right) => right.share - left.share);
  }

  /** What most of the class has was given to it, and is left out. */
  private sharesOf(sources: Sources['sources']): Map<string, number> {
    const { size } = this.rendus;
    const holdersOf = (print: string): Set<string> => this.holders.get(print) ?? new Set();
    const own = sources.filter(
      ({ print, length }) => length > 0 && (size < SMALLEST_CLASS || holdersOf(print).size <= size / 2),
    );
    const total = own.reduce((sum, { length }) => sum + length, 0);
    const shared = new Map<string, number>();
    for (const { print, length } of own)
      for (const team of holdersOf(print)) shared.set(team, (shared.get(team) ?? 0) + length);
    return new Map(Array.from(shared, ([team, length]) => [team, Math.floor((100 * length) / total) / 100]));
  }
}
