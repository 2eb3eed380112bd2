import { extname } from 'node:path';
import type { ProjectFiles } from '../../../read/project/ProjectFiles.js';
import { highlight } from '../../markdown/highlight.js';

/** A line of a file, as it is and as highlighted markup that stands on its own. */
export type ListedLine = Readonly<{ text: string; markup: string }>;

/** Highlights each file once and as a whole: a line alone may be the middle of a comment. */
export class Listings {
  private readonly byPath = new Map<string, ListedLine[]>();

  public constructor(private readonly files: ProjectFiles) {}

  public of(path: string): readonly ListedLine[] {
    const listing = this.byPath.get(path) ?? this.list(path);
    this.byPath.set(path, listing);
    return listing;
  }

  private list(path: string): ListedLine[] {
    const texts = this.files.lines(path);
    const lines = highlight(texts.join('\n'), extname(path).slice(1)).markup.split('\n');
    const open: string[] = [];
    return lines.map((line, index) => {
      const reopened = open.join('');
      for (const [tag] of line.matchAll(/<[^>]+>/g)) {
        if (tag === '</span>') open.pop();
        else open.push(tag);
      }
      return { text: texts[index] ?? '', markup: reopened + line + '</span>'.repeat(open.length) };
    });
  }
}
