import { posix } from 'node:path';
import { addressOf, type Link, rewrite } from '../../../read/markdown/mentions.js';
import { isGenerated } from '../../../read/project/DiagramFinder.js';
import type { Project } from '../../../read/project/Project.js';
import { DOCUMENT } from '../../../read/project/ReportFinder.js';
import { Week } from '../../../read/project/Week.js';

const PICTURE = /\.(svg|png|jpe?g|gif|webp)$/i;

/** A living report, as the week's. Its figures get copies, since later rendus carry it along unchanged. */
export class FrozenReport {
  /** Where each figure must be copied, by its path. */
  public readonly copies = new Map<string, string>();

  public constructor(
    private readonly week: Week,
    private readonly has: (path: string) => boolean,
    private readonly figures: readonly string[],
  ) {}

  /** The text of the file `page`, with links that hold from the week's report. */
  public freeze(text: string, page: string): string {
    return rewrite(text, page, { link: (link) => this.frozen(link, page) });
  }

  private frozen(link: Link, page: string): string {
    const { path, anchor } = link;
    if (path === null) return link.text;
    if (path === page) return link.leadingTo(anchor || '#');

    const leadingTo = (file: string): string => link.leadingTo(addressOf(file, this.week.report) + anchor);
    const needsCopy = this.figures.includes(path) && this.has(path) && Week.ofFile(path) === null;
    if (needsCopy) return leadingTo(this.copyOf(path));
    return link.isFromRoot ? link.text : leadingTo(path);
  }

  /** `uml/core/overview.svg` becomes `uml/semaine1/core-overview.svg`. */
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

/**
 * The pictures that a project's report shows or links to, and the excerpts that `uml` drew for it. A diagram that the
 * student drew may include other files, and so stays where it is.
 */
export async function figuresOf(project: Project, report: string): Promise<string[]> {
  const texts = await project.files.skim(DOCUMENT.test(report) ? [] : [report]);
  const paths = pathsLinkedBy(texts.get(report) ?? '', report);
  const excerpts = await project.files.skim(paths.filter((path) => /(?<!\bclasses)\.puml$/.test(path)));
  return paths.filter((path) => PICTURE.test(path) || isGenerated(path, excerpts.get(path) ?? ''));
}

export function pathsLinkedBy(markdown: string, page: string): string[] {
  const paths: string[] = [];
  const link = ({ path, text }: Link): string => {
    if (path !== null) paths.push(path);
    return text;
  };
  rewrite(markdown, page, { link });
  return paths;
}
