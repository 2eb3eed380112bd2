import { addressOf } from '../../../read/markdown/mentions.js';
import type { RenduRequest } from '../RenduRequest.js';

export const README = 'README.md';

const EARLIER_NOTICE = /^> \*\*Rendu \d+\*\*.*\n+/m;
const TITLE = /^(?:# .*\n+)?/;

/** The README, with a line under its title that leads the teacher to the week's files. */
export function withRenduNotice(readme: string, { week, game, step }: RenduRequest): string {
  const report = `[rapport](${addressOf(week.report, README)})`;
  const diagram = `[diagramme de classes](${addressOf(week.diagram, README)})`;
  const scope = step === null ? ` Cette branche ne contient que le jeu ${game.name}.` : '';
  const notice = `> **Rendu ${week.number}** : ${report} et ${diagram}.${scope}`;
  const text = readme.replace(EARLIER_NOTICE, '').replace(TITLE, (title) => `${title}${notice}\n\n`);
  return `${text.trimEnd()}\n`;
}
