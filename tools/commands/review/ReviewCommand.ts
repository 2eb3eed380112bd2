import { inject, injectable } from 'inversify';
import { dirname, resolve } from 'node:path';
import { ExitCode, wrongCall } from '../../../src/storage/core/UserError.js';
import { type Language, LANGUAGE } from '../../../src/view/core/Language.js';
import { type Terminal, TERMINAL } from '../../../src/view/core/Terminal.js';
import { printable } from '../../../src/view/core/text/printable.js';
import { Calendar } from '../../find/review/Calendar.js';
import type { TeamReview } from '../../find/review/Review.js';
import { SourceRegister } from '../../find/review/SourceRegister.js';
import { Course } from '../../read/course/Course.js';
import { REVIEW_MESSAGES, type ReviewMessages } from '../../show/review/ReviewMessages.js';
import { ReviewTable } from '../../show/review/ReviewTable.js';
import { ReviewWords } from '../../show/review/ReviewWords.js';
import { CHECK_MESSAGES } from '../../show/text/CheckMessages.js';
import type { Call } from '../cli/Call.js';
import type { Command } from '../cli/Command.js';
import type { Syntax } from '../cli/Syntax.js';
import { untilInterrupted } from '../cli/untilInterrupted.js';
import { FailureExplainer } from '../files/FailureExplainer.js';
import { CourseReader } from '../projects/CourseReader.js';
import type { ReviewSite } from './ReviewSite.js';
import { type LoneTeam, type Request, ClassReviewer } from './ClassReviewer.js';
import { teamsIn } from './teamsIn.js';

const LAST_WEEK = 99;

/** `review`: the `check` of a whole class. */
@injectable()
export class ReviewCommand implements Command {
  public readonly syntax: Syntax;

  public constructor(
    @inject(ClassReviewer) private readonly reviewer: ClassReviewer,
    @inject(CourseReader) private readonly courses: CourseReader,
    @inject(FailureExplainer) private readonly failures: FailureExplainer,
    @inject(TERMINAL) private readonly terminal: Terminal,
    @inject(REVIEW_MESSAGES) private readonly messages: ReviewMessages,
    @inject(LANGUAGE) private readonly language: Language,
  ) {
    const options = [
      { name: 'out', value: 'DIR', about: messages.options.out },
      { name: 'week', value: 'N', about: messages.options.week },
      { name: 'course', value: 'FILE', about: messages.options.course },
      { name: 'no-compile', value: null, about: CHECK_MESSAGES[language].options.noCompile },
      { name: 'json', value: null, about: messages.options.json },
    ];
    this.syntax = { summary: messages.summary, operand: 'REPO...', options };
  }

  public async run(call: Call): Promise<ExitCode> {
    if (call.operands.length === 0) throw wrongCall(this.messages.noRepository);
    const week = call.integer('week', 1, LAST_WEEK) ?? null;
    const file = call.text('course');
    const course = file === undefined ? Course.USUAL : this.courses.read(file);
    const exitCode = await untilInterrupted((signal) => {
      const request = { course, week, compiles: !call.has('no-compile'), signal };
      return this.failures.attempt(call.text('out') ?? '', () => this.review(call, request));
    });
    return exitCode ?? ExitCode.Interrupted;
  }

  private async review(call: Call, request: Request): Promise<ExitCode> {
    const { course, week } = request;
    const folders = teamsIn(call.operands);
    const words = new ReviewWords(this.language, course);
    const out = call.text('out');
    const neighbour = [...folders.values()].find(
      (folder) => out !== undefined && dirname(resolve(folder)) === resolve(out),
    );
    // Each team has a folder in the site, which would then be its clone.
    if (neighbour !== undefined) throw wrongCall(this.messages.outAmongTeams(printable(neighbour)));
    // Its libraries are slow to load, and the table needs none of them.
    const site =
      out === undefined
        ? null
        : new (await import('./ReviewSite.js')).ReviewSite(out, [...folders.keys()], words, request.signal);
    const register = new SourceRegister();
    const lone = await this.readTeams(folders, request, register, site);
    const calendar = new Calendar(lone, course, week, Date.now());
    const teams = lone.map((team) => ({
      ...team,
      missingWeeks: calendar.missingWeeksOf(team),
      sameSources: register.twinsOf(team.team),
    }));
    this.terminal.print(
      call.has('json') ? [JSON.stringify({ teams })] : new ReviewTable(teams, words).lines(),
    );
    if (site !== null) {
      site.finish(teams, calendar, week === null);
      this.terminal.printError([this.messages.written(printable(site.home), site.drawings)]);
    }
    // With no deadline and no week, a missing rendu is only a guess.
    const areDue = week !== null || course.deadlines.length > 0;
    const isComplete = (team: TeamReview): boolean =>
      lacksNothing(team) && !(areDue && team.missingWeeks.length > 0);
    return teams.every(isComplete) ? ExitCode.Done : ExitCode.Failed;
  }

  private async readTeams(
    folders: ReadonlyMap<string, string>,
    request: Request,
    register: SourceRegister,
    site: ReviewSite | null,
  ): Promise<LoneTeam[]> {
    try {
      return await this.reviewer.review(folders, request, async (team, reading) => {
        if (reading.snapshot !== null) register.add(team, reading.snapshot);
        await site?.add(team, reading);
      });
    } finally {
      await site?.stopDrawing();
    }
  }
}

function lacksNothing({ rendus, problems }: TeamReview): boolean {
  const faults = rendus.flatMap((rendu) => [rendu.lacks, rendu.problems, rendu.report?.missingParts ?? []]);
  return [problems, ...faults].every(({ length }) => length === 0);
}
