import { addressOf, type Link, rewrite } from '../../../read/markdown/mentions.js';
import type { Week } from '../../../read/project/Week.js';
import type { Delivery, HandedFile } from '../files/HandedFile.js';
import { pathsLinkedBy } from '../report/FrozenReport.js';
import { plainText } from '../report/plainText.js';

const HOW_TO_READ =
  "Chaque classe est entière sur une seule feuille, avec les flèches qui en partent. Une boîte qui ne porte qu'un nom, " +
  "hors du cadre d'un paquetage, renvoie à une autre feuille.";

/** The Markdown to print: the report, which ends with the week's class diagram if it does not show it. */
export function printedReport(text: string, { report, diagrams }: Delivery, week: Week): string {
  const parts = [withImages(text, report).trimEnd()];
  const linkTo = ({ path, title = week.diagramTitle }: HandedFile): string =>
    `[${plainText(title)}](${addressOf(path, report)})`;
  const [whole, ...sheets] = diagrams;
  if (sheets.length > 0) {
    const list = sheets.map((sheet) => `- ${linkTo(sheet)}`).join('\n');
    parts.push('## Le diagramme de classes, feuille par feuille', HOW_TO_READ, list);
  } else if (whole !== undefined && !isAmong(pathsLinkedBy(text, report), whole)) {
    parts.push('## Le diagramme de classes', linkTo(whole));
  }
  return parts.join('\n\n');
}

function isAmong(paths: readonly string[], { path, origin }: HandedFile): boolean {
  return paths.includes(path) || (origin.kind === 'copied' && paths.includes(origin.from));
}

/** HTML is printed as text, so a picture that is given by a tag is written again in Markdown. */
function withImages(text: string, report: string): string {
  const link = ({ path, text: written }: Link): string =>
    path !== null && written.startsWith('<img') ? `![](${addressOf(path, report)})` : written;
  return rewrite(text, report, { link });
}
