import { addressOf } from '../mentions.js';
import type { Week } from '../Week.js';

export const README = 'README.md';

const EARLIER_NOTICE = /^> \*\*Rendu \d+\*\*.*\n+/m;
const TITLE = /^(?:# .*\n+)?/;

/** The README, with a line under its title that leads the teacher to the week's files. */
export function withRenduNotice(readme: string, week: Week, game: string): string {
  const report = `[rapport](${addressOf(week.report, README)})`;
  const diagram = `[diagramme de classes](${addressOf(week.diagram, README)})`;
  const notice = `> **Rendu ${week.number}** : ${report} et ${diagram}. Cette branche ne contient que le jeu ${game}.`;
  const text = readme.replace(EARLIER_NOTICE, '').replace(TITLE, (title) => `${title}${notice}\n\n`);
  return `${text.trimEnd()}\n`;
}
