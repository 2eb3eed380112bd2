import { inject, injectable } from 'inversify';
import type { LaterWork, RenduReview, TeamReview } from '../../find/review/Review.js';
import type { Snapshot } from '../../find/review/Snapshot.js';
import type { Course } from '../../read/course/Course.js';
import { commitsOf } from '../../read/git/commitsOf.js';
import { type Ref, Repository } from '../../read/git/Repository.js';
import { type Rendu, Rendus } from '../../read/project/Rendus.js';
import { REVIEW_MESSAGES, type ReviewMessages } from '../../show/review/ReviewMessages.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { Attempts } from './Attempts.js';
import { Handover } from './Handover.js';
import { type Reading, Reviewer, type Setting } from './Reviewer.js';

/** What the teacher asked for. `week` is `null` for every week. */
export type Request = Readonly<{
  course: Course;
  week: number | null;
  compiles: boolean;
  signal: AbortSignal;
}>;

/** A team, before it is set beside the others. */
export type LoneTeam = Omit<TeamReview, 'missingWeeks' | 'sameSources'>;

/** Reads the rendus of one repository, in order. Only their facts are kept, so memory does not grow with the class. */
@injectable()
export class TeamReviewer {
  public constructor(
    @inject(Reviewer) private readonly reviewer: Reviewer,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(REVIEW_MESSAGES) private readonly messages: ReviewMessages,
  ) {}

  public async review(
    team: string,
    folder: string,
    request: Request,
    use: (reading: Reading) => Promise<void>,
  ): Promise<LoneTeam> {
    const repository = Repository.readOnly(folder, request.signal);
    const attempts = new Attempts(this.failures);
    const found = await attempts.of(() => repository.refs());
    if (found?.length === 0) attempts.problems.push(this.messages.noCommit);
    const refs = asHandedIn(found ?? []);
    const { all, others } = new Rendus(refs);
    const rendus: RenduReview[] = [];
    for await (const reading of this.readings(
      repository,
      all.length > 0 ? all : standIn(refs),
      all.length === 0,
      request,
      attempts,
    )) {
      rendus.push(reading.review);
      await attempts.of(() => use(reading));
    }
    const laterWork = (await attempts.of(() => laterWorkOf(repository, refs, all))) ?? [];
    return { team, rendus, laterWork, otherBranches: others, problems: attempts.problems };
  }

  /** For one week, the rendu before it is read too, to tell what has changed. */
  private async *readings(
    repository: Repository,
    rendus: readonly Rendu[],
    isStandIn: boolean,
    { course, week, compiles, signal }: Request,
    attempts: Attempts,
  ): AsyncGenerator<Reading> {
    const afterTheOthers = Math.max(0, ...rendus.map((rendu) => rendu.week ?? 0)) + 1;
    const finalWeek = (last: number): number =>
      isStandIn ? last : Math.max(afterTheOthers, course.deadlines.at(-1)?.week ?? last);
    const mayBeAsked = (rendu: Rendu | undefined): boolean =>
      rendu !== undefined &&
      (week === null || (rendu.week === null ? week >= afterTheOthers : rendu.week === week));
    let before: Snapshot | null = null;
    for (const [index, rendu] of rendus.entries()) {
      if (!mayBeAsked(rendu) && !mayBeAsked(rendus[index + 1])) continue;
      const handover = await attempts.of(() => Handover.of(repository, rendu, finalWeek, isStandIn));
      if (handover === null) continue;
      const isAsked = week === null || handover.week.number === week;
      const compiler = compiles && isAsked ? { folder: null, signal } : null;
      const setting: Setting = {
        course,
        compiler,
        earlier: rendus.slice(0, index).map(({ commit }) => commit),
        before,
      };
      const reading: Reading | null = await attempts.of(() => this.reviewer.read(handover, setting));
      before = reading?.snapshot ?? null;
      if (reading !== null && isAsked) yield reading;
    }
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

/** A repository with no rendu is read on its current branch, or else on its latest. */
function standIn(refs: readonly Ref[]): Rendu[] {
  const latestFirst = refs.toSorted((left, right) => Date.parse(right.date) - Date.parse(left.date));
  const ref = refs.find(({ isCurrent }) => isCurrent) ?? latestFirst[0];
  return ref === undefined ? [] : [{ ...ref, week: null }];
}

/** A merge alone is no work. */
async function laterWorkOf(
  { git }: Repository,
  refs: readonly Ref[],
  rendus: readonly Rendu[],
): Promise<LaterWork[]> {
  const last = rendus.at(-1);
  const handed = rendus.map(({ commit }) => commit);
  const later = refs.filter(
    ({ date, commit }) => last && Date.parse(date) >= Date.parse(last.date) && !handed.includes(commit),
  );
  const work: LaterWork[] = [];
  for (const { name, commit, date } of new Map(later.map((ref) => [ref.commit, ref])).values()) {
    const commits = await commitsOf(git, commit, handed);
    if (commits.some(({ isMerge }) => !isMerge)) work.push({ branch: name, commits: commits.length, date });
  }
  return work.sort((left, right) => right.commits - left.commits);
}
