import { CODE_BLOCK } from '../mentions.js';

const HEADING = /^(?<level>#+) .*?(?<scope> \((?:dès l['’]étape (?<first>\d+)|jeu complet)\))? *$/;
const HEADING_OR_CODE = new RegExp(`${CODE_BLOCK.source}|^(?=#+ )`, 'gm');

/**
 * The sections of the living report that are true of a step. A heading that ends with « (dès l'étape 3) » or
 * « (jeu complet) » says from when its section applies, subsections included.
 */
export function reportOfStep(living: string, step: number): string {
  let report = '';
  let leftOutBelow = Infinity;
  for (const section of sectionsOf(living.replaceAll('\r\n', '\n'))) {
    const [heading = ''] = section.split('\n', 1);
    const { level = '', scope = '', first = Infinity } = HEADING.exec(heading)?.groups ?? {};
    if (level.length > leftOutBelow) continue;
    const applies = scope === '' || Number(first) <= step;
    leftOutBelow = applies ? Infinity : level.length;
    if (applies) report += section.replace(scope, '');
  }
  return report;
}

/** A `#` in a block of code starts no section. */
function sectionsOf(markdown: string): string[] {
  const headings = [...markdown.matchAll(HEADING_OR_CODE)].filter(([code]) => code === '');
  const starts = [0, ...headings.map(({ index }) => index)];
  return starts.map((start, index) => markdown.slice(start, starts[index + 1]));
}
