import type { LaterWork } from '../../find/review/Review.js';
import { commitsOf } from '../../read/git/commitsOf.js';
import { type Ref, Repository } from '../../read/git/Repository.js';
import { type Rendu, Rendus } from '../../read/project/Rendus.js';
import type { Attempts } from './Attempts.js';

/** The repository of a team, and which of its branches and tags are to be read. */
export class Team {
  public readonly rendus: readonly Rendu[];
  /** It has no rendu, and is read on its current branch, or else on its latest. */
  public readonly hasStandIn: boolean;
  public readonly otherBranches: readonly string[];

  private constructor(
    public readonly name: string,
    public readonly repository: Repository,
    private readonly refs: readonly Ref[],
    public readonly attempts: Attempts,
  ) {
    const { all, others } = new Rendus(refs);
    this.hasStandIn = all.length === 0;
    this.rendus = this.hasStandIn ? standIn(refs) : all;
    this.otherBranches = others;
  }

  public static async open(
    name: string,
    folder: string,
    signal: AbortSignal,
    attempts: Attempts,
  ): Promise<Team> {
    const repository = Repository.readOnly(folder, signal);
    const refs = await attempts.of(() => repository.refs());
    return new Team(name, repository, asHandedIn(refs ?? []), attempts);
  }

  /** A merge alone is no work. */
  public async laterWork(): Promise<LaterWork[]> {
    const last = this.rendus.at(-1);
    if (last === undefined || this.hasStandIn) return [];
    const handed = this.rendus.map(({ commit }) => commit);
    const later = this.refs.filter(
      ({ date, commit }) => Date.parse(date) >= Date.parse(last.date) && !handed.includes(commit),
    );
    const work: LaterWork[] = [];
    for (const { name, commit, date } of new Map(later.map((ref) => [ref.commit, ref])).values()) {
      const commits = await commitsOf(this.repository.git, commit, handed);
      if (commits.some(({ isMerge }) => !isMerge)) work.push({ branch: name, commits: commits.length, date });
    }
    return work.sort((left, right) => right.commits - left.commits);
  }
}

/** What a team has handed in is what the server holds. A local branch of the same name may be one that it has withdrawn. */
function asHandedIn(refs: readonly Ref[]): Ref[] {
  const pushed = new Set(refs.filter(({ remote }) => remote !== '').map(({ name }) => name));
  const current = refs.find(({ isCurrent }) => isCurrent)?.name;
  return refs
    .filter(({ name, remote, isTag }) => name !== 'HEAD' && (remote !== '' || isTag || !pushed.has(name)))
    .map((ref) => ({ ...ref, isCurrent: ref.name === current }));
}

function standIn(refs: readonly Ref[]): Rendu[] {
  const latestFirst = refs.toSorted((left, right) => Date.parse(right.date) - Date.parse(left.date));
  const ref = refs.find(({ isCurrent }) => isCurrent) ?? latestFirst[0];
  return ref === undefined ? [] : [{ ...ref, week: null }];
}
