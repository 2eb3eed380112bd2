import { addressOf } from '../mentions.js';
import type { Week } from '../Week.js';

export const README = 'README.md';

const EARLIER_SIGNPOST = /^> \*\*Rendu \d+\*\*.*\n+/m;
const TITLE = /^(?:# .*\n+)?/;

/** The README, with a line under its title that leads the teacher to the week's files. */
export function withSignpost(readme: string, week: Week, game: string): string {
  const report = `[rapport](${addressOf(week.report, README)})`;
  const diagram = `[diagramme de classes](${addressOf(week.diagram, README)})`;
  const signpost = `> **Rendu ${week.number}** : ${report} et ${diagram}. Cette branche ne contient que le jeu ${game}.`;
  const text = readme.replace(EARLIER_SIGNPOST, '').replace(TITLE, (title) => `${title}${signpost}\n\n`);
  return `${text.trimEnd()}\n`;
}
