import { posix } from 'node:path';
import { targetOf } from './references.js';

// Pages are edited as text, not parsed and printed again, so that all else stays as its author wrote it.

/** A link or an image. `text` is all of it, as it is written. */
export type Link = Readonly<{
  text: string;
  label: string;
  isImage: boolean;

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

export const CODE_BLOCK = /^ *(?<fence>```+|~~~+)[^`\n]*\n[^]*?^ *\k<fence>/m;
const ESCAPE = /\\./;
const CODE = /(?<ticks>`+)(?:[^`\n]|\n(?!\n))+\k<ticks>/;
const LINK =
  /!?\[(?<label>(?:[^[\]]|\[[^[\]]*\])*)\]\((?<inline><[^>\n]*>|(?:[^\s()]|\([^\s()]*\))+)(?: +"[^"\n]*"| +'[^'\n]*')?\)/;
const DEFINITION = /^\[[^\]\n^]+\]: +(?<defined><[^>\n]*>|\S+).*$/m;
const TAG = /<(?:img|a)\s[^>]*?(?:src|href)=(?<quote>["'])(?<source>(?:(?!\k<quote>)[^>])+)\k<quote>[^>]*>/;
const MENTION = new RegExp(
  [CODE_BLOCK, ESCAPE, CODE, LINK, DEFINITION, TAG].map(({ source }) => source).join('|'),
  'gm',
);

/** Rewrites the links of some Markdown, which stands in the file `page`. */
export function rewrite(markdown: string, page: string, rewriting: Rewriting): string {
  let result = '';
  let position = 0;
  for (const { 0: text, index, groups = {} } of markdown.matchAll(MENTION)) {
    result += markdown.slice(position, index) + (rewritten(text, groups, page, rewriting) ?? text);
    position = index + text.length;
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

function rewritten(
  text: string,
  { label = '', inline, defined, source }: Partial<Record<string, string>>,
  page: string,
  rewriting: Rewriting,
): string | undefined {
  const address = inline ?? defined ?? source;
  if (address === undefined) return undefined;

  const { path, anchor } = targetOf(address.replace(/^<|>$/g, ''));
  const newLabel = rewrite(label, page, rewriting); // It may hold an image.
  const split = text.indexOf(
    address,
    inline === undefined ? text.search(/(src|href)=|\]:/) : label.length + 3,
  );
  const start = text.slice(0, split).replace(`[${label}]`, () => `[${newLabel}]`);
  const leadingTo = (other: string): string => start + other + text.slice(split + address.length);
  return rewriting.link({
    text: leadingTo(address),
    label: newLabel,
    isImage: !text.startsWith('['),
    path: path ? posix.join(path.startsWith('/') ? '.' : posix.dirname(page), path) : null,
    anchor,
    isFromRoot: address.startsWith('/'),
    leadingTo,
  });
}
