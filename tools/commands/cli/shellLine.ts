import { printable } from '../../../src/view/core/text/printable.js';

/** A command, ready to paste in a shell. */
export function shellLine(words: readonly string[], platform = process.platform): string {
  return words.map(platform === 'win32' ? quotedForWindows : quoted).join(' ');
}

function quoted(word: string): string {
  return /^[\p{L}\p{N}_.,:/+-]+$/u.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;
}

/** cmd knows only double quotes, and PowerShell reads a bare comma as a list. */
function quotedForWindows(word: string): string {
  if (/^[\p{L}\p{N}_.:/\\+-]+$/u.test(word)) return word;
  // A last backslash would escape the closing quote.
  return `"${printable(word).replaceAll('"', '""').replace(/\\+$/, '$&$&')}"`;
}
