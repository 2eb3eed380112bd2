import { posix } from 'node:path';
import type { Project } from '../../../read/project/Project.js';
import { DOCUMENT } from '../../../read/project/ReportFinder.js';
import { Week } from '../../../read/project/Week.js';
import { addressOf, type Link, rewrite } from '../../../read/markdown/mentions.js';

const PICTURE = /\.(svg|png|jpe?g|gif|webp)$/i;

/**
 * A living report, as the week's. Its pictures get copies, since later rendus carry it along unchanged.
 * A link to any other file is `kept`, or becomes plain `words` where that file may be left out of the branch.
 */
export class FrozenReport {
  /** Where each figure must be copied, by its path. */
  public readonly copies = new Map<string, string>();

  public constructor(
    private readonly week: Week,
    private readonly has: (path: string) => boolean,
    private readonly others: 'kept' | 'words',
  ) {}

  /** The text of the file `page`, with links that hold from the week's report. */
  public freeze(text: string, page: string): string {
    return rewrite(text, page, { link: (link) => this.frozen(link, page) });
  }

  private frozen(link: Link, page: string): string {
    const { path, anchor } = link;
    if (path === null) return link.text;
    if (path === page) return link.leadingTo(anchor || '#');
    const isThere = !path.startsWith('../') && this.has(path);
    const isWeekly = Week.ofFile(path) !== null;
    const leadingTo = (file: string): string => link.leadingTo(addressOf(file, this.week.report) + anchor);
    if (isThere && !isWeekly && this.isFigure(path)) return leadingTo(this.copyOf(path));
    if (this.others === 'words' && !(isThere && isWeekly)) return link.label;
    return link.isFromRoot ? link.text : leadingTo(path);
  }

  /** A student's diagram may include other files, and so stays where it is. */
  private isFigure(path: string): boolean {
    return PICTURE.test(path) || (this.others === 'words' && path.endsWith('.puml'));
  }

  /** `uml/core/classes.puml` becomes `uml/semaine1/core-classes.puml`. */
  private copyOf(path: string): string {
    const known = this.copies.get(path);
    if (known !== undefined) return known;
    const isTaken = (copy: string): boolean => this.has(copy) || [...this.copies.values()].includes(copy);
    let name = path.startsWith('uml/') ? path.split('/').slice(1).join('-') : posix.basename(path);
    while (isTaken(`${this.week.figures}/${name}`)) name = `autre-${name}`;
    this.copies.set(path, `${this.week.figures}/${name}`);
    return `${this.week.figures}/${name}`;
  }
}

/** The pictures that a project's report shows or links to. */
export async function figuresOf(project: Project, report: string): Promise<string[]> {
  const texts = await project.files.skim(DOCUMENT.test(report) ? [] : [report]);
  const figures: string[] = [];
  const link = ({ path, text }: Link): string => {
    if (path !== null && PICTURE.test(path)) figures.push(path);
    return text;
  };
  rewrite(texts.get(report) ?? '', report, { link });
  return figures;
}
