import { posix } from 'node:path';
import { pathFrom, targetOf } from './references.js';
import { type WrittenLink, writtenLinks } from './writtenLinks.js';

// Pages are edited in place, not printed again from their tokens, so that all else stays as its author wrote it.

/** A link or an image. `text` is all of it, as it is written. */
export type Link = Readonly<{
  text: string;
  label: string;

  /** From the project's root. It is `null` for an address on the web and for a place in the same page. */
  path: string | null;
  anchor: string;

  /** Its address starts with a slash, and so holds from any page. */
  isFromRoot: boolean;
  leadingTo(address: string): string;
}>;

/** What to write in place of each link. Code stays as it is. */
export interface Rewriting {
  link(link: Link): string;
}

/** Rewrites the links of some Markdown, which stands in the file `page`. */
export function rewrite(markdown: string, page: string, rewriting: Rewriting): string {
  let result = '';
  let position = 0;
  for (const written of writtenLinks(markdown)) {
    result += markdown.slice(position, written.start) + rewriting.link(linkOf(written, page, rewriting));
    position = written.end;
  }
  return result + markdown.slice(position);
}

/** How a page must write the way to a file. Both paths start at the project's root. */
export function addressOf(path: string, page: string): string {
  const address = encodeURI(relativePath(path, page));
  return address.replace(/[()#?]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

/** The way from a page to a file, which may be outside the project. */
export function relativePath(path: string, page: string): string {
  const folder = `/${posix.dirname(page)}`;
  if (path.startsWith('../')) return posix.join(posix.relative(folder, '/'), path);
  return posix.relative(folder, `/${path}`) || '.';
}

function linkOf(written: WrittenLink, page: string, rewriting: Rewriting): Link {
  const { opening, middle, address, closing, href } = written;
  const { path, anchor } = targetOf(href);
  const label = rewrite(written.label, page, rewriting); // It may hold an image.
  const leadingTo = (other: string): string => opening + label + middle + other + closing;
  const text = leadingTo(address);
  return {
    text,
    label,
    path: path ? pathFrom(page, path) : null,
    anchor,
    isFromRoot: href.startsWith('/'),
    leadingTo,
  };
}
