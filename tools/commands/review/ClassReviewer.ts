import { inject, injectable } from 'inversify';
import type { RenduReview, TeamReview } from '../../find/review/Review.js';
import type { Snapshot } from '../../find/review/Snapshot.js';
import type { Course } from '../../read/course/Course.js';
import type { Rendu } from '../../read/project/Rendus.js';
import { REVIEW_MESSAGES, type ReviewMessages } from '../../show/review/ReviewMessages.js';
import { ProgressBar } from '../cli/ProgressBar.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { Attempts } from './Attempts.js';
import { Handover } from './Handover.js';
import { type Reading, Reviewer, type Setting } from './Reviewer.js';
import { Team } from './Team.js';

/** What the teacher asked for. `week` is `null` for every week. */
export type Request = Readonly<{
  course: Course;
  week: number | null;
  compiles: boolean;
  signal: AbortSignal;
}>;

/** A team, before it is set beside the others. */
export type LoneTeam = Omit<TeamReview, 'missingWeeks' | 'sameSources'>;

type Reader = (team: string, reading: Reading) => Promise<void>;

/** Reads one rendu at a time, hands it to a reader and keeps only its facts, so that a large class fits in memory. */
@injectable()
export class ClassReviewer {
  public constructor(
    @inject(Reviewer) private readonly reviewer: Reviewer,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(ProgressBar) private readonly progress: ProgressBar,
    @inject(REVIEW_MESSAGES) private readonly messages: ReviewMessages,
  ) {}

  public async review(
    folders: ReadonlyMap<string, string>,
    request: Request,
    reader: Reader,
  ): Promise<LoneTeam[]> {
    const teams: Team[] = [];
    for (const [name, folder] of folders)
      teams.push(await Team.open(name, folder, request.signal, new Attempts(this.failures)));
    const reviews: LoneTeam[] = [];
    this.progress.start(teams.flatMap((team) => dueOf(team, request.week)).length);
    try {
      for (const team of teams) reviews.push(await this.reviewTeam(team, request, reader));
      return reviews;
    } finally {
      this.progress.stop();
    }
  }

  private async reviewTeam(team: Team, request: Request, reader: Reader): Promise<LoneTeam> {
    const { name, attempts, otherBranches } = team;
    const { problems } = attempts;
    if (team.rendus.length === 0 && problems.length === 0) problems.push(this.messages.noCommit);
    const rendus: RenduReview[] = [];
    let before: Snapshot | null = null;
    for (const rendu of dueOf(team, request.week)) {
      const reading: Reading | null = await attempts.of(() => this.read(team, rendu, before, request));
      before = reading?.snapshot ?? null;
      if (reading !== null && reading.review.week === (request.week ?? reading.review.week)) {
        rendus.push(reading.review);
        await attempts.of(() => reader(name, reading));
      }
      this.progress.advance(1);
    }
    const laterWork = (await attempts.of(() => team.laterWork())) ?? [];
    return { team: name, rendus, laterWork, otherBranches, problems };
  }

  private async read(team: Team, rendu: Rendu, before: Snapshot | null, request: Request): Promise<Reading> {
    const { course, week, compiles, signal } = request;
    const finalWeek = (last: number): number => {
      const next = team.rendus.length > 1 ? lastNumberOf(team) + 1 : last;
      return team.hasStandIn ? last : Math.max(next, course.deadlines.at(-1)?.week ?? next);
    };
    const handover = await Handover.of(team.repository, rendu, finalWeek, team.hasStandIn);
    const isAsked = week === null || handover.week.number === week;
    const earlier = team.rendus.slice(0, team.rendus.indexOf(rendu)).map(({ commit }) => commit);
    const setting: Setting = {
      course,
      compiler: compiles && isAsked ? { folder: null, signal } : null,
      earlier,
      before,
    };
    return this.reviewer.read(handover, setting);
  }
}

/** For one week: the rendu that may be its own, and the one before, which tells what has changed. */
function dueOf(team: Team, week: number | null): readonly Rendu[] {
  if (week === null) return team.rendus;
  const at = team.rendus.findIndex((rendu) =>
    rendu.week === null ? week > lastNumberOf(team) : rendu.week === week,
  );
  return team.rendus.slice(Math.max(0, at - 1), at + 1);
}

function lastNumberOf({ rendus }: Team): number {
  return Math.max(0, ...rendus.map(({ week }) => week ?? 0));
}
