import { CODE_BLOCK } from './mentions.js';

/** A `#` in a block of code starts no section. */
const HEADING_OR_CODE = new RegExp(`${CODE_BLOCK.source}|^#+ .*`, 'gm');

/** Gives each section a new heading or, for `null`, takes it out up to the next heading of its rank or above. */
export function rewriteSections(
  markdown: string,
  headingFor: (heading: string, depth: number) => string | null,
): string {
  const headings = [...markdown.matchAll(HEADING_OR_CODE)].filter(([text]) => text.startsWith('#'));
  let result = markdown.slice(0, headings[0]?.index);
  let leftOutBelow = Infinity;
  for (const [position, { 0: text, index }] of headings.entries()) {
    const depth = text.indexOf(' ');
    if (depth > leftOutBelow) continue;
    const heading = headingFor(text, depth);
    leftOutBelow = heading === null ? depth : Infinity;
    if (heading !== null)
      result += heading + markdown.slice(index + text.length, headings[position + 1]?.index);
  }
  return result;
}
