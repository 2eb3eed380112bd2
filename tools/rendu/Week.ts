const BRANCH = /^rendu([1-9]\d*)$/;
const WEEKLY_FILE = /^(?:uml|rapports)\/semaine([1-9]\d*)[./]/;

/** The names that the course gives to one week's delivery. */
export class Week {
  public readonly branch: string;
  public readonly report: string;
  public readonly diagram: string;

  /** The folder for the other diagrams and pictures of the report. */
  public readonly figures: string;
  public readonly sheets: string;

  public constructor(public readonly number: number) {
    this.branch = `rendu${number}`;
    this.report = `rapports/semaine${number}.md`;
    this.diagram = `uml/semaine${number}.puml`;
    this.figures = `uml/semaine${number}`;
    this.sheets = `${this.figures}/feuilles`;
  }

  public static ofBranch(name: string): Week | null {
    return Week.matching(BRANCH, name);
  }

  public static ofFile(path: string): Week | null {
    return Week.matching(WEEKLY_FILE, path);
  }

  public earlier(): Week[] {
    return Array.from({ length: this.number - 1 }, (_, index) => new Week(index + 1));
  }

  private static matching(pattern: RegExp, text: string): Week | null {
    const [, number] = pattern.exec(text) ?? [];
    return number === undefined ? null : new Week(Number(number));
  }
}
