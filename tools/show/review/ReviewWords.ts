import type { Language } from '../../../src/view/core/Language.js';
import { excerpt, printable } from '../../../src/view/core/text/printable.js';
import { drawsNothing } from '../../find/compare/Difference.js';
import type { Lateness, RenduReview, TeamReview } from '../../find/review/Review.js';
import type { Course } from '../../read/course/Course.js';
import { REPORT_PARTS } from '../../read/project/reportOutline.js';
import { CHECK_MESSAGES } from '../text/CheckMessages.js';
import { COMPARE_MESSAGES } from '../text/CompareMessages.js';
import { fewOf } from '../text/findingText.js';
import { compilationText } from '../text/InspectionText.js';
import { PAGE_MESSAGES, type PageMessages } from './PageMessages.js';
import { REVIEW_MESSAGES, type ReviewMessages } from './ReviewMessages.js';

/** The sentences of a review, which are the same in the terminal, the table and the pages. */
export class ReviewWords {
  public readonly messages: ReviewMessages = REVIEW_MESSAGES[this.language];
  public readonly page: PageMessages = PAGE_MESSAGES[this.language];

  public constructor(
    public readonly language: Language,
    public readonly course: Course,
  ) {}

  /** On the clocks of the course. */
  public moment(instant: string | number): string {
    const locale = this.language === 'fr' ? 'fr-FR' : 'en-GB';
    const style = { dateStyle: 'medium', timeStyle: 'short', timeZone: this.course.timeZone } as const;
    return new Date(instant).toLocaleString(locale, style);
  }

  /** `2024-05-19 23:59`, which is how Sweden writes it. */
  public sortableMoment(instant: string): string {
    const style = { dateStyle: 'short', timeStyle: 'short', timeZone: this.course.timeZone } as const;
    return new Date(instant).toLocaleString('sv-SE', style);
  }

  public delay({ minutes }: Lateness): string {
    const hours = Math.floor(minutes / 60);
    if (hours === 0) return `${minutes} min`;
    return hours < 24
      ? `${hours} h ${String(minutes % 60).padStart(2, '0')}`
      : this.messages.days(Math.floor(hours / 24), hours % 24);
  }

  /** How many parts its report has, if that can be told. A final one has nothing to plan. */
  public partsOf({ report, isFinal }: RenduReview): Readonly<{ found: number; asked: number }> | null {
    if (report?.hasHeadings !== true || !this.course.requires.report) return null;
    const asked = Object.keys(REPORT_PARTS).length - (isFinal ? 1 : 0);
    return { found: asked - report.missingParts.length, asked };
  }

  /** All that there is to say of a rendu, but the differences of its diagram and the remarks on its design. */
  public notesOf(rendu: RenduReview): string[] {
    const { messages } = this;
    const { lacks, renamed, diagram, report, problems, late } = rendu;
    const compare = COMPARE_MESSAGES[this.language];
    const parts = report?.missingParts.map((part) => CHECK_MESSAGES[this.language].parts[part]) ?? [];
    return [
      ...(late ? [messages.late(this.delay(late), late.commits)] : []),
      ...this.compilationNotes(rendu),
      ...(lacks.length > 0 ? [messages.lacks(lacks.join(', '))] : []),
      ...renamed.map(({ found, expected }) => messages.renamed(found, expected)),
      ...(report && parts.length > 0 ? [messages.missingParts(report.file, parts.join(', '))] : []),
      ...(report?.hasHeadings === false && this.course.requires.report
        ? [messages.noHeadings(report.file)]
        : []),
      ...(diagram && drawsNothing(diagram) ? [messages.noClass(diagram.file)] : []),
      ...(diagram?.isPartial ? [compare.partial] : []),
      ...(diagram && diagram.unread.length > 0
        ? [`${diagram.file} — ${compare.unreadTotal(diagram.unread.length)}`]
        : []),
      ...problems,
    ].map(printable);
  }

  public teamNotes(team: TeamReview): string[] {
    const { messages } = this;
    const { rendus, otherBranches, problems } = team;
    const folders = new Set(rendus.map(({ folder }) => folder).filter((folder) => folder !== ''));
    return [
      ...this.twinNotes(team),
      ...this.laterNotes(team),
      ...(folders.size > 0 ? [messages.inFolder([...folders].join(', '))] : []),
      ...(otherBranches.length > 0 ? [messages.otherBranches(otherBranches.join(', '))] : []),
      ...problems,
    ].map(printable);
  }

  public twinNotes({ sameSources }: TeamReview): string[] {
    const twins = sameSources.map(({ team, branch, share }) =>
      this.messages.twin(team, Math.round(100 * share), branch),
    );
    return twins.length > 0 ? [printable(this.messages.sameSources(fewOf(twins)))] : [];
  }

  public laterNotes({ laterWork }: TeamReview): string[] {
    const branches = laterWork.map(({ branch, commits, date }) =>
      this.messages.ahead(branch, commits, this.moment(date)),
    );
    return branches.length > 0 ? [printable(this.messages.laterWork(fewOf(branches)))] : [];
  }

  /** A file that does not parse is among the problems already. */
  private compilationNotes({ compilation, problems }: RenduReview): string[] {
    const [first] = compilation?.errors ?? [];
    if (compilation === null || first === undefined) return [];
    const place = `${first.file}:${first.line}`;
    const isTold = problems.some((problem) => problem.startsWith(place));
    return [
      `${compilationText(compilation, this.language)}${isTold ? '' : ` ${place} — ${excerpt(first.message, 160)}`}`,
    ];
  }
}
