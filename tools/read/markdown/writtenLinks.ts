import { marked, type Token, type Tokens } from 'marked';
import { isOfType } from './references.js';
import { SourceCursor, type Span } from './SourceCursor.js';

/** A link, an image or a definition. Put end to end, its five texts are the page from `start` to `end`. */
export type WrittenLink = Span &
  Readonly<{
    opening: string;
    label: string;
    middle: string;
    address: string;
    closing: string;

    /** The address without its backslashes. */
    href: string;
  }>;

/** marked does not look inside HTML. */
const TAG = /(<(?:img|a)\s[^>]*?(?:src|href)=(["']))((?:(?!\2)[^>])+)(\2[^>]*>)/g;

/** In the order of the page. An image in a link's label is left to that label. */
export function writtenLinks(markdown: string): WrittenLink[] {
  const cursor = new SourceCursor(markdown);
  return marked
    .lexer(markdown)
    .flatMap(leavesOf)
    .flatMap((token) => {
      const { start, end } = cursor.passWords(token.raw);
      return linksIn(token, markdown.slice(start, end), start);
    });
}

function leavesOf(token: Token): Token[] {
  if (isOfType(token, 'link') || isOfType(token, 'image')) return [token];
  if (isOfType(token, 'list')) return token.items.flatMap(leavesOf);
  if (isOfType(token, 'table'))
    return [token.header, ...token.rows].flat().flatMap((cell) => cell.tokens.flatMap(leavesOf));
  return 'tokens' in token && token.tokens ? token.tokens.flatMap(leavesOf) : [token];
}

function linksIn(token: Token, text: string, start: number): WrittenLink[] {
  if (isOfType(token, 'html')) return tagsIn(text, start);
  if (isOfType(token, 'def')) return isFootnote(token) ? [] : [definition(token, text, start)];
  if (isOfType(token, 'link') || isOfType(token, 'image'))
    return isInline(token) ? [inline(token, text, start)] : [];
  return [];
}

function isFootnote({ tag }: Tokens.Def): boolean {
  return tag.startsWith('^');
}

/** `[label](address)`, and neither `[label][name]` nor a bare address. */
function isInline({ raw, href }: Tokens.Link | Tokens.Image): boolean {
  return href !== '' && (raw.startsWith('[') || raw.startsWith('![')) && raw.endsWith(')');
}

function inline(token: Tokens.Link | Tokens.Image, text: string, start: number): WrittenLink {
  const cursor = new SourceCursor(text);
  const labelStart = cursor.passLetters('[').end;
  cursor.passLetters(token.text);
  const label = { start: labelStart, end: cursor.passWords('](').start };
  return cut(text, start, label, cursor.passLetters(token.href), token.href);
}

function definition({ href }: Tokens.Def, text: string, start: number): WrittenLink {
  const cursor = new SourceCursor(text);
  cursor.passWords(']:');
  return cut(text, start, { start: 0, end: 0 }, cursor.passLetters(href), href);
}

function tagsIn(html: string, start: number): WrittenLink[] {
  return [...html.matchAll(TAG)].map(({ 0: text, 1: before = '', 3: href = '', index }) => {
    const address = { start: before.length, end: before.length + href.length };
    return cut(text, start + index, { start: 0, end: 0 }, address, href);
  });
}

function cut(text: string, start: number, label: Span, address: Span, href: string): WrittenLink {
  return {
    start,
    end: start + text.length,
    opening: text.slice(0, label.start),
    label: text.slice(label.start, label.end),
    middle: text.slice(label.end, address.start),
    address: text.slice(address.start, address.end),
    closing: text.slice(address.end),
    href,
  };
}
