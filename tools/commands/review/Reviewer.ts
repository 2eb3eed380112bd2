import { inject, injectable } from 'inversify';
import { LANGUAGE, type Language } from '../../../src/view/core/Language.js';
import { type Inspection, reportFacts } from '../../find/Inspection.js';
import { authorsOf, latenessOf } from '../../find/review/commitFacts.js';
import type { RenduReview } from '../../find/review/Review.js';
import { changesBetween, membersByType, type Snapshot } from '../../find/review/Snapshot.js';
import { sourcePrints } from '../../find/review/sourcePrints.js';
import { Course } from '../../read/course/Course.js';
import { commitsOf } from '../../read/git/commitsOf.js';
import type { Repository } from '../../read/git/Repository.js';
import { DOCUMENT } from '../../read/project/ReportFinder.js';
import type { WeeklyKind } from '../../read/project/Week.js';
import { REVIEW_MESSAGES, type ReviewMessages } from '../../show/review/ReviewMessages.js';
import { findingData } from '../../show/text/findingText.js';
import { UML_MESSAGES, type UmlMessages } from '../../show/text/UmlMessages.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import type { CompilerRun } from '../projects/Compiler.js';
import { Inspector, type Papers } from '../projects/Inspector.js';
import { Attempts } from './Attempts.js';
import { type Handed, Handover } from './Handover.js';

/** `earlier` are the commits of the rendus before it, and `before` what was kept of the last of them. */
export type Setting = Readonly<{
  course: Course;
  compiler: CompilerRun | null;
  earlier: readonly string[];
  before: Snapshot | null;
}>;

/** The facts of a rendu, with what its page and the next rendu need. */
export type Reading = Readonly<{
  handover: Handover;
  review: RenduReview;
  inspection: Inspection | null;
  snapshot: Snapshot | null;
}>;

/** Adds to what `check` says of a rendu what only its repository and its course can tell. */
@injectable()
export class Reviewer {
  public constructor(
    @inject(Inspector) private readonly inspector: Inspector,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(REVIEW_MESSAGES) private readonly messages: ReviewMessages,
    @inject(UML_MESSAGES) private readonly umlMessages: UmlMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  /** One's own rendu, which is compiled where its libraries are installed. */
  public async rendu(repository: Repository, rendu: Handed): Promise<RenduReview> {
    const compiler = { folder: repository.home, signal: repository.git.signal };
    const setting = { course: Course.USUAL, compiler, earlier: [], before: null };
    return (await this.read(await Handover.of(repository, rendu), setting)).review;
  }

  public async read(handover: Handover, { course, compiler, earlier, before }: Setting): Promise<Reading> {
    const { repository, rendu, project, week, isFinal } = handover;
    const attempts = new Attempts(this.failures);
    const papers = {
      diagram: await this.paper(handover, 'diagram', attempts),
      report: await this.paper(handover, 'report', attempts),
    };
    const inspection = await attempts.of(() => this.inspector.inspect(project, papers, compiler));
    const snapshot = inspection && (await snapshotOf(handover, inspection));
    const commits = (await attempts.of(() => commitsOf(repository.git, rendu.commit, earlier))) ?? [];
    const layout = await handover.layout(course);
    const due = course.deadlineOf(week.number, isFinal)?.due;
    const code = inspection?.code;
    const review: RenduReview = {
      branch: rendu.name,
      week: week.number,
      isFinal,
      commit: rendu.commit,
      date: rendu.date,
      deadline: due === undefined ? null : new Date(due).toISOString(),
      late: due === undefined ? null : latenessOf(rendu.date, due, commits),
      folder: repository.folder,
      lacks: layout.filter(({ found }) => found === undefined).map(({ expected }) => expected),
      renamed: layout.flatMap(({ expected, found = expected }) =>
        found === expected ? [] : [{ found, expected }],
      ),
      size: code
        ? {
            files: code.sources.length,
            lines: code.lines,
            types: code.model.types.length,
            tests: code.tests.length,
          }
        : null,
      compilation: inspection?.compilation ?? null,
      diagram: inspection?.diagram ?? null,
      report: await reportOf(handover, papers, inspection, course),
      remarks: inspection?.remarks ?? [],
      patterns:
        inspection?.patterns.map((one) => ({ pattern: one.pattern, ...findingData(one, this.language) })) ??
        [],
      changes: before && snapshot && changesBetween(before, snapshot),
      authors: authorsOf(commits),
      problems: [...attempts.problems, ...(inspection ? this.problemsOf(inspection, handover) : [])],
    };
    return { handover, review, inspection, snapshot };
  }

  /** Its path, if it can be read. */
  private async paper(
    { papers, project }: Handover,
    kind: WeeklyKind,
    attempts: Attempts,
  ): Promise<string | undefined> {
    const [file, ...others] = papers[kind];
    if (file === undefined) return undefined;
    if (others.length > 0) attempts.problems.push(this.messages.ambiguous(file, others.join(', ')));
    if (!DOCUMENT.test(file))
      return (await attempts.of(() => project.text(file))) === null ? undefined : file;
    attempts.problems.push(this.messages.noText(file));
    return undefined;
  }

  private problemsOf({ code }: Inspection, { project }: Handover): string[] {
    const isEmpty = code.model.types.length === 0 && code.problems.length === 0;
    return [
      ...this.failures.problemLines(code.problems, ''),
      ...this.failures.omissionLines(code, ''),
      ...(isEmpty ? [this.umlMessages.noTypes(project.sourceFolder || '.')] : []),
    ];
  }
}

async function snapshotOf({ rendu, project, papers }: Handover, { code }: Inspection): Promise<Snapshot> {
  return {
    branch: rendu.name,
    lines: code.lines,
    sources: sourcePrints(await project.files.skim(code.sources)),
    types: membersByType(code.model),
    diagram: project.files.entry(papers.diagram[0] ?? '')?.id,
    report: project.files.entry(papers.report[0] ?? '')?.id,
  };
}

/** It is read even if the code cannot be. The last one has nothing to plan, and one that is not asked for lacks nothing. */
async function reportOf(
  { project, isFinal }: Handover,
  { report: file }: Papers,
  inspection: Inspection | null,
  { requires }: Course,
): Promise<RenduReview['report']> {
  if (file === undefined) return null;
  const facts = inspection?.report ?? reportFacts(file, await project.text(file), null);
  const missingParts = facts.missingParts.filter((part) => requires.report && !(isFinal && part === 'plan'));
  return { ...facts, missingParts };
}
