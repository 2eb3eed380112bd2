import { plain } from '../../src/controller/core/words/spelling.js';
import { NOT_OURS } from '../source/sortFiles.js';
import { Week } from './Week.js';

export type WeeklyKind = 'diagram' | 'report';

const KINDS: Readonly<Record<WeeklyKind, RegExp>> = {
  diagram: /\.(puml|plantuml|pu|uml|wsd)$/i,
  report: /^(?!uml\/).*(rapport|report|rendu|semaine).*(?<!readme)\.(md|markdown|txt|pdf|docx|odt)$/i,
};

/** The week that the name of a branch or of a file speaks of: `Rendu_2`, `uml/S2.puml`. */
export function weekNamedBy(name: string): number | null {
  const [, digits] =
    /(?:rendu|semaine|week|rapport|report|uml|\bs)[ _-]*0?([1-9]\d?)(?!\d)/i.exec(name) ?? [];
  return digits === undefined ? null : Number(digits);
}

export function isFinal(name: string): boolean {
  return plain(name).includes('final');
}

/** Finds the weeks' diagrams and reports under the names that students really give them. */
export class WeeklyFiles {
  public constructor(private readonly paths: readonly string[]) {}

  /** The latest week that has a file. */
  public lastWeek(): number {
    const paths = [...this.all('diagram'), ...this.all('report')];
    return Math.max(1, ...paths.map((path) => weekNamedBy(path) ?? 0));
  }

  public ofWeek(kind: WeeklyKind, week: number): string | undefined {
    const named = this.all(kind).filter((path) => weekNamedBy(path) === week);
    return named.find((path) => path === new Week(week)[kind]) ?? named[0];
  }

  /** What a rendu hands in: the final one prefers a final file, and any may have a file with no number. */
  public ofRendu(kind: WeeklyKind, week: number, isLast: boolean): string | undefined {
    const final = this.all(kind).find(isFinal);
    return (
      (isLast ? final : undefined) ??
      this.ofWeek(kind, week) ??
      final ??
      this.all(kind).find((path) => weekNamedBy(path) === null)
    );
  }

  /** The shortest first: `semaine2.puml` before `semaine2 (copie).puml`. */
  private all(kind: WeeklyKind): string[] {
    return this.paths
      .filter((path) => KINDS[kind].test(path) && !NOT_OURS.test(path))
      .sort((left, right) => left.length - right.length);
  }
}
