import { posix } from 'node:path';
import { firstLineOf, marginOf, type Passage, locationOf } from '../../../find/patterns/Passage.js';
import { Html, markup } from '../../markdown/Html.js';
import type { SourceType } from '../../../read/code/SourceModel.js';
import type { PageContext } from '../PageContext.js';
import type { ListedLine } from './Listings.js';

const CLASS_NAME = /<span class="hljs-title class_[^"]*">([^<]+)<\/span>/g;

/** A passage under its name and place. The lines that `lit` matches stand out. */
export function codePane(context: PageContext, passage: Passage, lit?: RegExp): Html {
  const listing = context.site.listings.of(passage.path);
  const texts = listing.map(({ text }) => text);
  const first = firstLineOf(passage, texts);
  const margin = marginOf(texts.slice(first - 1, passage.endLine));
  const lines = listing.slice(first - 1, passage.endLine).map((line, index) => {
    const isLit = first + index >= passage.line && lit?.test(line.text) === true;
    return markup`<div class="${isLit ? 'lit' : ''}" data-number="${first + index}">${indented(line, margin)}</div>`;
  });
  return markup`<div class="code">
    <header>
      <strong>${passage.name}</strong>
      <a href="${context.toPassage(passage)}" title="${context.messages.wholeFile}">${posix.basename(locationOf(passage))}</a>
    </header>
    <div class="lines" lang="en" tabindex="0">${lines}</div>
  </div>`;
}

/** A whole file. Each line has an anchor, and each class that it imports leads to its own file. */
export function fileListing(context: PageContext, path: string): Html {
  const { files, types } = context.site.code.scope.model;
  const imports = files.find((file) => file.path === path)?.imports ?? [];
  const imported = types.filter(({ file }) => imports.includes(file));
  const lines = context.site.listings.of(path).map((line, index) => {
    const linked = { ...line, markup: withLinks(context, line.markup, imported) };
    return markup`<div id="L${index + 1}" data-number="${index + 1}">${indented(linked, 0)}</div>`;
  });
  return markup`<div class="code"><div class="lines" lang="en">${lines}</div></div>`;
}

/** The style does the indenting, so that a line that is too long wraps under its own start. */
function indented(line: ListedLine, margin: number): Html {
  const indent = Math.max(0, line.text.search(/\S/) - margin);
  const words = Html.trusted(line.markup.replace(/^((?:<[^>]+>)*) +/, '$1'));
  return markup`<code style="--indent: ${indent}">${words}</code>`;
}

function withLinks(context: PageContext, line: string, types: readonly SourceType[]): string {
  return line.replace(CLASS_NAME, (span, name: string) => {
    const type = types.find((candidate) => candidate.name === name);
    return type ? markup`<a href="${context.toType(type)}">${Html.trusted(span)}</a>`.markup : span;
  });
}
