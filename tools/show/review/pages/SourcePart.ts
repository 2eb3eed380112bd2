import { posix } from 'node:path';
import { excerpt, printable } from '../../../../src/view/core/text/printable.js';
import { Html, markup } from '../../markdown/Html.js';
import { Listings } from '../../site/parts/Listings.js';
import type { Dossier } from '../Dossier.js';
import type { Quote } from '../Section.js';

const LONGEST_QUOTE = 200;

/** The files that a page carries, so that each line that it speaks of is one click away. */
export class SourcePart {
  public constructor(private readonly dossier: Dossier) {}

  public addressOf({ file, line }: Pick<Quote, 'file' | 'line'>): string | null {
    const index = this.dossier.listed.findIndex((path) => path.normalize() === file.normalize());
    return index < 0 ? null : `#F${index}-${line}`;
  }

  public quote(quote: Quote): Html {
    const address = this.addressOf(quote);
    const place = printable(`${posix.basename(quote.file)}:${quote.line}`);
    const link = address === null ? markup`<span>${place}</span>` : markup`<a href="${address}">${place}</a>`;
    return markup`<div class="quote">${link} <code>${excerpt(quote.text ?? '', LONGEST_QUOTE)}</code></div>`;
  }

  public html(): Html[] {
    const listings = new Listings(this.dossier.files);
    return this.dossier.listed.map((path, index) => {
      const lines = listings.of(path).map((line, at) => {
        const text = Html.trusted(printable(line.markup));
        return markup`<div id="F${index}-${at + 1}" data-number="${at + 1}"><code>${text}</code></div>`;
      });
      return markup`<details class="file"><summary>${printable(path)} <small>${lines.length}</small></summary><div class="lines">${lines}</div></details>\n`;
    });
  }
}
