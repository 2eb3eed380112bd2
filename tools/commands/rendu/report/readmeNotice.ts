import { addressOf } from '../../../read/markdown/mentions.js';
import type { Week } from '../../../read/project/Week.js';
import { underTitle } from './underTitle.js';

export const README = 'README.md';

/** A step's README, with a line under its title that leads the teacher to the week's files. */
export function withRenduNotice(readme: string, week: Week): string {
  const report = `[rapport](${addressOf(week.report, README)})`;
  const diagram = `[diagramme de classes](${addressOf(week.diagram, README)})`;
  return underTitle(readme, `> **Rendu ${week.number}** : ${report} et ${diagram}.`);
}
