import { plainWords } from '../../../src/controller/core/words/spelling.js';

/** The four parts that the course asks of every report. */
export type ReportPart = 'design' | 'features' | 'difficulties' | 'plan';

const SIGNS: readonly (readonly [ReportPart, RegExp])[] = [
  ['design', /conception|architecture|design|\bchoix\b(?! de?s? pouvoir)|\buml\b|diagram/],
  ['features', /^(?!.*\b(non|pas|a) (impl|fait|realis)).*(fonctionnalit|implement|realis|feature|\bfait\b)/],
  ['difficulties', /difficult|problem|\bbugs?\b/],
  [
    'plan',
    /\bplan(s|ning|ifi\w+)?\b|rendu suivant|\bprevoyons\b|\bperspectives?\b|prochain|\ba (faire|venir)\b|la suite|\bnext\b|\btodo\b/,
  ],
];

/** After `#`, or else in bold, or alone before a colon. */
const HEADING = /^(?:(#+) ?(.+)|(?:\d+[.)] |[-*] )?\*\*(.+?)\*\* ?:?(.*)|([^:]{3,60}):)$/;
const LOWEST_LEVEL = 7;

/** A report has a part if a heading names it, and some text stands under that heading. */
export function missingParts(report: string): ReportPart[] {
  const filled = new Set<string>();
  let open: Readonly<{ level: number; words: string }>[] = [];
  for (const line of linesOf(report)) {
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

/** Whether it is only an outline, with nothing under its headings but, at most, who wrote it. */
export function isBlank(report: string): boolean {
  return linesOf(report).every((line) => line === '' || /^(#|Par .{1,80}$)/.test(line));
}

/** Under its title. Without any, its parts cannot be told. */
export function hasHeadings(report: string): boolean {
  return linesOf(report)
    .filter((line) => line !== '')
    .slice(1)
    .some((line) => HEADING.test(line));
}

function linesOf(report: string): string[] {
  const text = report.replace(/<!--[^]*?-->/g, '').replace(/^(.+)\r?\n(?:===+|---+) *$/gm, '## $1');
  return text.split(/[\r\n]+/).map((line) => line.trim());
}
