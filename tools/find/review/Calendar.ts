import type { Course, Deadline } from '../../read/course/Course.js';
import type { RenduReview } from './Review.js';

type Handed = Readonly<{ rendus: readonly Pick<RenduReview, 'week' | 'isFinal'>[] }>;

/** The weeks of a class: those of its course, and those for which a team has handed something in. */
export class Calendar {
  public readonly weeks: readonly number[];

  public constructor(
    private readonly teams: readonly Handed[],
    public readonly course: Course,
    /** The one week that is reviewed. */
    private readonly only: number | null,
    private readonly now: number,
  ) {
    const handed = teams.flatMap(({ rendus }) => rendus.map(({ week }) => week));
    const all = new Set([...handed, ...course.deadlines.map(({ week }) => week)]);
    this.weeks = only === null ? [...all].sort((left, right) => left - right) : [only];
  }

  public deadlineOf(week: number): Deadline | undefined {
    return this.course.deadlineOf(week, false);
  }

  public isFinal(week: number): boolean {
    const rendus = this.teams.flatMap((team) => team.rendus.filter((rendu) => rendu.week === week));
    return this.deadlineOf(week)?.isFinal ?? (rendus.length > 0 && rendus.every(({ isFinal }) => isFinal));
  }

  public missingWeeksOf({ rendus }: Handed): number[] {
    const lacking = this.weeks.filter((week) => !rendus.some((rendu) => rendu.week === week));
    // A team whose final rendu comes a week after the others' has not missed theirs.
    const hasFinal = rendus.some(({ isFinal }) => isFinal);
    return lacking.filter((week) => this.isDue(week, rendus) && !(hasFinal && this.isFinal(week)));
  }

  /** With no deadlines, a week is due if the team has gone past it, or if most of the class has handed it in. */
  private isDue(week: number, rendus: Handed['rendus']): boolean {
    const deadline = this.deadlineOf(week);
    if (deadline !== undefined) return deadline.due < this.now;
    if (this.only !== null) return true;
    if (this.course.deadlines.length > 0) return false;
    const handers = this.teams.filter((team) => team.rendus.some((rendu) => rendu.week === week));
    const isOver = rendus.some(({ isFinal }) => isFinal);
    return rendus.some((rendu) => rendu.week > week) || (!isOver && handers.length > this.teams.length / 2);
  }
}
