import { eastAsianWidth } from 'get-east-asian-width';
import { unpainted } from './paint.js';

export const SCREEN_WIDTH = 80;

/** The columns that a text takes on screen: none for paint and combining accents, two for wide characters. */
export function width(text: string): number {
  const visible = Array.from(unpainted(text).replace(/\p{M}/gu, ''));
  return visible.reduce((total, character) => total + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

export function padEnd(text: string, columns: number, filler = ' '): string {
  return text + filler.repeat(Math.max(0, columns - width(text)));
}

export function padStart(text: string, columns: number): string {
  return ' '.repeat(Math.max(0, columns - width(text))) + text;
}

/** One text against each edge. */
export function spread(left: string, right: string, columns = SCREEN_WIDTH, filler = ' '): string {
  return padEnd(left, columns - width(right), filler) + right;
}

/** Breaks a text between words. A word that is too long, such as a path, stays whole so that it can be copied. */
export function wrap(text: string, columns = SCREEN_WIDTH): string[] {
  if (width(text) <= columns) return [text];
  const lines: string[] = [];
  let line = '';
  // French puts a space inside quotation marks and before some signs, where a line must not break.
  for (const word of text.split(/(?<!«) (?![:;!?»])/)) {
    if (line !== '' && width(line) + 1 + width(word) > columns) {
      lines.push(line);
      line = word;
    } else {
      line = line === '' ? word : `${line} ${word}`;
    }
  }
  return [...lines, line];
}

/** Wraps a text under its own beginning, after a prefix such as a bullet. */
export function hang(prefix: string, text: string): string[] {
  const margin = ' '.repeat(width(prefix));
  return wrap(text, SCREEN_WIDTH - margin.length).map(
    (line, index) => (index === 0 ? prefix : margin) + line,
  );
}

/** Terms in one column, and what they mean in another. */
export function glossary(entries: readonly (readonly [string, string])[]): string[] {
  const columns = Math.max(...entries.map(([term]) => width(term)));
  return entries.flatMap(([term, meaning]) => hang(`  ${padEnd(term, columns)}  `, meaning));
}

/** Rows of figures: the first column is aligned left, and the others right. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const columnWidth = (column: number): number => Math.max(...rows.map((row) => width(row[column] ?? '')));
  const align = (cell: string, column: number): string =>
    (column === 0 ? padEnd : padStart)(cell, columnWidth(column));
  return rows.map((row) => `  ${row.map(align).join('   ')}`);
}

/** Blocks of lines next to one another, each `columns` wide. */
export function sideBySide(blocks: readonly (readonly string[])[], columns: number): string[] {
  const height = Math.max(0, ...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) =>
    blocks.map((block) => padEnd(block[row] ?? '', columns)).join(' '),
  );
}

/** Short texts in rows of `perRow`, across the screen. */
export function grid(cells: readonly string[], perRow: number): string[] {
  const columns = Math.floor(SCREEN_WIDTH / perRow);
  const padded = cells.map((cell) => padEnd(cell, columns));
  const rows = Math.ceil(cells.length / perRow);
  return Array.from({ length: rows }, (_, row) => padded.slice(row * perRow, (row + 1) * perRow).join(''));
}
