import { printable } from '../../../../src/view/core/text/printable.js';

/** Signs that mean something anywhere, those that start a block, and those that turn an address into a link. */
const MARKUP = /[\\`*_[\]<>&|~#$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi;
const HEADING = /^#{1,6} +(.+)$/;
const ITEM = /^([-*+•]|\d{1,3}[.)]) +(.+)$/;

/** One line of a user's, as Markdown that shows just what they wrote. */
export function plainText(line: string): string {
  return printable(line).trim().replace(MARKUP, '\\$&');
}

/** Notes keep their headings, lists, paragraphs and lines. All else in them is text. */
export function notesAsMarkdown(notes: string): string {
  const lines = notes
    .normalize()
    .split(/\r\n|\r|\n/)
    .map((line) => line.replaceAll('\t', ' ').trim());
  const blocks: string[] = [];
  let isOpen = false;
  for (const line of lines) {
    const [, title] = HEADING.exec(line) ?? [];
    const [, mark = '', item] = ITEM.exec(line) ?? [];
    if (title !== undefined) blocks.push(`\n\n### ${plainText(title)}`);
    else if (item !== undefined) blocks.push(`${isOpen ? '\n' : '\n\n'}${listMark(mark)} ${plainText(item)}`);
    else if (line !== '') blocks.push((isOpen ? '\\\n' : '\n\n') + plainText(line));
    isOpen = line !== '' && title === undefined;
  }
  return blocks.join('').trim();
}

function listMark(mark: string): string {
  return /\d/.test(mark) ? mark : '-';
}
