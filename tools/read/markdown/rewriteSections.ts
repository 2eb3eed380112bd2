import { marked } from 'marked';
import { isOfType } from './references.js';
import { SourceCursor, type Span } from './SourceCursor.js';

type Heading = Span & Readonly<{ depth: number }>;

/** Gives each section a new heading or, for `null`, takes it out up to the next heading of its rank or above. */
export function rewriteSections(
  markdown: string,
  headingFor: (heading: string, depth: number) => string | null,
): string {
  const headings = headingsOf(markdown);
  let result = markdown.slice(0, headings[0]?.start);
  let leftOutBelow = Infinity;
  for (const [position, { start, end, depth }] of headings.entries()) {
    if (depth > leftOutBelow) continue;
    const heading = headingFor(markdown.slice(start, end), depth);
    leftOutBelow = heading === null ? depth : Infinity;
    if (heading !== null) result += heading + markdown.slice(end, headings[position + 1]?.start);
  }
  return result;
}

function headingsOf(markdown: string): Heading[] {
  const cursor = new SourceCursor(markdown);
  return marked.lexer(markdown).flatMap((token) => {
    const span = cursor.passWords(token.raw);
    return isOfType(token, 'heading') ? [{ ...span, depth: token.depth }] : [];
  });
}
