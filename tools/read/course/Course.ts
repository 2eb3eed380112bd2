export type Requirements = Readonly<
  Record<'diagram' | 'report' | 'readme' | 'gitignore' | 'earlierWeeks', boolean>
>;

/** `due` is the last millisecond that is in time. The final rendu has the week after the last numbered one. */
export type Deadline = Readonly<{ week: number; due: number; isFinal: boolean }>;

/** When a course wants its rendus, and what it wants in them. */
export class Course {
  /** What the subject asks, when no file says otherwise. It has no dates. */
  public static readonly USUAL: Course = new Course([], 'Europe/Paris', {
    diagram: true,
    report: true,
    readme: true,
    gitignore: true,
    earlierWeeks: true,
  });

  public constructor(
    /** In order. */
    public readonly deadlines: readonly Deadline[],
    public readonly timeZone: string,
    public readonly requires: Requirements,
  ) {}

  /** A final rendu has the last deadline, whatever that one is called. */
  public deadlineOf(week: number, isFinal: boolean): Deadline | undefined {
    return isFinal ? this.deadlines.at(-1) : this.deadlines.find((deadline) => deadline.week === week);
  }
}
