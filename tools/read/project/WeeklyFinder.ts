import { FileName } from './FileName.js';
import type { FileTree } from './FileTree.js';
import type { Week, WeeklyKind } from './Week.js';

/** Which files may stand for a week's: only those that bear its number, or else undated ones, or final ones first. */
export type Reach = 'week' | 'any' | 'final';

/** A file that may be the one. The lowest `rank` is the likeliest. A `hollow` one has the name, and nothing in it. */
export type Candidate = Readonly<{ name: FileName; rank: number; isHollow: boolean }>;

/** Finds a week's report or class diagram: by the subject's name first, then by what other files are called and hold. */
export abstract class WeeklyFinder {
  protected abstract readonly kind: WeeklyKind;

  public constructor(
    protected readonly tree: FileTree,
    private readonly paths: readonly string[],
  ) {}

  /** The files that could be of this kind, by their names alone. */
  public get names(): FileName[] {
    return this.paths.map((path) => new FileName(path)).filter((name) => this.couldBe(name));
  }

  /** Several files if nothing tells which is meant, the likeliest first. */
  public async find(week: Week, reach: Reach): Promise<string[]> {
    const isDated = (name: FileName): boolean => name.week === week.number;
    const names = this.names.filter((name) => isDated(name) || (reach !== 'week' && name.week === null));
    const expected = names.filter(({ path }) => path === week[this.kind]);
    const [asked] = await this.weigh(expected);
    const hasFinal = reach === 'final' && names.some(({ isFinal }) => isFinal);
    if (asked && !asked.isHollow && !hasFinal) return [asked.name.path];

    const candidates = await this.weigh(names);
    const dateRank = (name: FileName): number => {
      if (reach === 'final' && name.isFinal) return 0;
      if (name.path === week[this.kind]) return 1;
      return isDated(name) ? 2 : 3;
    };
    const filled = candidates.filter(({ isHollow }) => !isHollow);
    const best = this.distinct(
      lowest(
        lowest(filled, ({ rank }) => rank),
        ({ name }) => dateRank(name),
      ),
    );
    if (best.length > 0) return best;
    return lowest(candidates, ({ name }) => dateRank(name))
      .slice(0, 1)
      .map(({ name }) => name.path);
  }

  protected abstract couldBe(name: FileName): boolean;

  /** Those that are still candidates once their content is known. */
  protected abstract weigh(names: readonly FileName[]): Promise<Candidate[]>;

  protected distinct(candidates: readonly Candidate[]): string[] {
    return candidates.map(({ name }) => name.path).sort((left, right) => left.length - right.length);
  }
}

function lowest(candidates: readonly Candidate[], rankOf: (candidate: Candidate) => number): Candidate[] {
  const best = candidates.reduce((least, candidate) => Math.min(least, rankOf(candidate)), Infinity);
  return candidates.filter((candidate) => rankOf(candidate) === best);
}
