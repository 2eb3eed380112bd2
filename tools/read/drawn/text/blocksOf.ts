import { oneLine } from '../../oneLine.js';
import type { Line } from '../Drawn.js';

const START = /^\s*@start(\w+)/i;
const END = /^\s*@end\w+/i;

/** The lines of each `@startuml` of a file, without comments. A file that has none is one diagram. */
export function blocksOf(source: string): Line[][] {
  const lines = source
    .replace(/^\uFEFF/, '')
    .normalize()
    .split(/\r\n?|\n/)
    .map((text, index) => ({ line: index + 1, text }));
  if (!lines.some(({ text }) => START.test(text))) return [cleaned(lines)];
  const blocks: Line[][] = [];
  let open: Line[] | null = null;
  for (const line of lines) {
    const language = START.exec(line.text)?.[1];
    if (language !== undefined || END.test(line.text)) {
      open = language?.toLowerCase() === 'uml' ? [] : null;
      if (open !== null) blocks.push(open);
    } else open?.push(line);
  }
  return blocks.map(cleaned);
}

function cleaned(lines: readonly Line[]): Line[] {
  return withoutComments(joined(lines))
    .map(({ line, text }) => ({ line, text: oneLine(text) }))
    .filter(({ text }) => text !== '');
}

/** A backslash at the end of a line continues it. */
function joined(lines: readonly Line[]): Line[] {
  const whole: Line[] = [];
  let start: Line | null = null;
  for (const next of lines) {
    const line: Line = start === null ? next : { line: start.line, text: start.text + next.text };
    const continues = next.text.endsWith('\\') && !next.text.endsWith('\\\\');
    start = continues ? { ...line, text: line.text.slice(0, -1) } : null;
    if (!continues) whole.push(line);
  }
  return start === null ? whole : [...whole, start];
}

/** A comment that never ends would hide the rest: its first line is kept, and no reader will understand it. */
function withoutComments(lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  let opening: Line | null = null;
  for (const { line, text } of lines) {
    const start = text.trimStart();
    if (opening !== null) {
      if (text.includes("'/")) opening = null;
    } else if (start.startsWith("/'") && !start.includes("'/", 2)) opening = { line, text };
    else if (!start.startsWith("'")) kept.push({ line, text: withoutInnerComments(text) });
  }
  return opening === null ? kept : [...kept, opening];
}

function withoutInnerComments(text: string): string {
  const [first = '', ...others] = text.split("/'");
  const after = (part: string): string =>
    part.includes("'/") ? part.slice(part.indexOf("'/") + 2) : `/'${part}`;
  return first + others.map(after).join('');
}
