import { printable } from '../../../view/core/text/printable.js';

/** A command, ready to paste in a shell. */
export function shellLine(words: readonly string[]): string {
  return words.map(quoted).join(' ');
}

function quoted(word: string): string {
  return /^[\p{L}\p{N}_.,:/+-]+$/u.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;
}
