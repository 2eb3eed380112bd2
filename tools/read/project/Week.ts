const WEEKLY_FILE = /^(?:uml|rapports)\/semaine([1-9]\d*)[./]/;

/** The two files that the course asks for each week. */
export const WEEKLY_KINDS = ['diagram', 'report'] as const;
export type WeeklyKind = (typeof WEEKLY_KINDS)[number];

/** The names that the course gives to one week's delivery. */
export class Week {
  public readonly branch: string = `rendu${this.number}`;
  public readonly report: string = `rapports/semaine${this.number}.md`;
  /** Where the notes go if the report is no text. */
  public readonly notes: string = `rapports/semaine${this.number}/notes.md`;
  public readonly diagram: string = `uml/semaine${this.number}.puml`;
  public readonly diagramTitle: string = `Diagramme de classes, semaine ${this.number}`;

  /** The folder for the other diagrams and pictures of the report. */
  public readonly figures: string = `uml/semaine${this.number}`;
  public readonly sheets: string = `${this.figures}/feuilles`;

  public constructor(public readonly number: number) {}

  public static ofFile(path: string): Week | null {
    const [, number] = WEEKLY_FILE.exec(path) ?? [];
    return number === undefined ? null : new Week(Number(number));
  }

  public earlier(): Week[] {
    return Array.from({ length: this.number - 1 }, (_, index) => new Week(index + 1));
  }
}
