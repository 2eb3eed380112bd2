import { inject, injectable } from 'inversify';
import { LANGUAGE, type Language } from '../../../../src/view/core/Language.js';
import { Course } from '../../../read/course/Course.js';
import type { Repository } from '../../../read/git/Repository.js';
import { ReviewWords } from '../../../show/review/ReviewWords.js';
import { COMPARE_MESSAGES } from '../../../show/text/CompareMessages.js';
import { verdictLines } from '../../../show/text/verdictLines.js';
import { Reviewer } from '../../review/Reviewer.js';
import { OpenTasks } from '../../workshop/OpenTasks.js';
import type { RenduRequest } from '../RenduRequest.js';

/** A diagram that agrees with the code is no warning: `agreement` then has the line that says so. */
export type Preview = Readonly<{ warnings: readonly string[]; agreement: readonly string[] }>;

/** Finds what the teacher's `review` will say of a rendu, and which tasks of a workshop are open. */
@injectable()
export class ReviewPreview {
  public constructor(
    @inject(Reviewer) private readonly reviewer: Reviewer,
    @inject(OpenTasks) private readonly openTasks: OpenTasks,
    @inject(LANGUAGE) private readonly language: Language,
  ) {}

  public async of(repository: Repository, { week, date }: RenduRequest, commit: string): Promise<Preview> {
    const { folder, home, git } = repository;
    const handed = { name: week.branch, week: week.number, commit, date: date.toISOString(), folder };
    const review = await this.reviewer.rendu(repository, handed);
    const tasks = await this.openTasks.lines(home, git.signal);
    git.signal.throwIfAborted();

    const { diagram } = review;
    const messages = COMPARE_MESSAGES[this.language];
    const isFaithful = diagram?.differences.length === 0 && diagram.unread.length === 0;
    const differences = diagram && !isFaithful ? verdictLines(diagram.file, diagram, messages) : [];
    const notes = new ReviewWords(this.language, Course.USUAL).notesOf(review);
    return {
      warnings: [...differences, ...notes.filter((note) => !differences.includes(note)), ...tasks],
      agreement: isFaithful ? [messages.total(diagram)] : [],
    };
  }
}
