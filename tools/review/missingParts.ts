import { plainWords } from '../../src/controller/core/words/spelling.js';
import type { ReportPart } from './Review.js';

const SIGNS: readonly (readonly [ReportPart, RegExp])[] = [
  ['design', /conception|architecture|design|\bchoix\b(?! de?s? pouvoir)|\buml\b|diagram/],
  ['features', /^(?!.*\b(non|pas|a) (impl|fait|realis)).*(fonctionnalit|implement|realis|feature|\bfait\b)/],
  ['difficulties', /difficult|problem|\bbugs?\b/],
  ['plan', /\bplan(s|ning)?\b|prochain|\ba (faire|venir)\b|la suite|\bnext\b|\btodo\b/],
];

/** After `#`, or else in bold, or alone before a colon. */
const HEADING = /^(?:(#+) ?(.+)|(?:\d+[.)] |[-*] )?\*\*(.+?)\*\* ?:?(.*)|([^:]{3,60}):)$/;
const LOWEST_LEVEL = 7;

/** A report has a part if a heading names it, and some text stands under that heading. */
export function missingParts(report: string): ReportPart[] {
  const text = report.replace(/<!--[^]*?-->/g, '').replace(/^(.+)\r?\n(?:===+|---+) *$/gm, '## $1');
  const filled = new Set<string>();
  let open: Readonly<{ level: number; words: string }>[] = [];
  for (const line of text.split(/[\r\n]+/).map((one) => one.trim())) {
    const [heading, hashes, title, bold, rest, label] = HEADING.exec(line) ?? [];
    const level = hashes?.length ?? LOWEST_LEVEL;
    // "Rapport de conception" is the title of the whole, and no part of it.
    const words = plainWords(title ?? bold ?? label ?? '')
      .join(' ')
      .replace(/.*rapport de.*/, '');
    if (heading) open = [...open.filter((outer) => outer.level < level), { level, words }];
    if (/\p{L}/u.test(heading ? (rest ?? '') : line)) for (const outer of open) filled.add(outer.words);
  }
  return SIGNS.filter(([, sign]) => ![...filled].some((words) => sign.test(words))).map(([part]) => part);
}
