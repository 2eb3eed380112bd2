import { addressOf } from '../../../read/markdown/mentions.js';
import type { Week } from '../../../read/project/Week.js';

export const README = 'README.md';

const TITLE = /^(?:# .*\n+)?/;

/** A step's README, with a line under its title that leads the teacher to the week's files. */
export function withRenduNotice(readme: string, week: Week): string {
  const report = `[rapport](${addressOf(week.report, README)})`;
  const diagram = `[diagramme de classes](${addressOf(week.diagram, README)})`;
  return readme.replace(
    TITLE,
    (title) => `${title}> **Rendu ${week.number}** : ${report} et ${diagram}.\n\n`,
  );
}
