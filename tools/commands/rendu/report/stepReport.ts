import { posix } from 'node:path';
import { groupBy } from '../../../read/groupBy.js';
import { addressOf, type Link, rewrite } from '../../../read/markdown/mentions.js';
import type { RenduRequest } from '../RenduRequest.js';
import type { ClassChanges, NamedClass } from './classChanges.js';
import { plainText } from './plainText.js';

/** What the week's report of a step adds to the living one. */
export type WeekFacts = Pick<RenduRequest, 'week' | 'date' | 'verifies'> &
  Readonly<{
    head: string;
    /** The week of the previous rendu. */
    previous: number | null;
    /** `null` when the code of that rendu cannot be read. */
    classes: ClassChanges | null;
  }>;

const TITLE = /^\s*# +(.+)\n?/;
const LONG_DATE = new Intl.DateTimeFormat('fr', { dateStyle: 'long' });
const CLASS_DIAGRAM = 'uml/classes.puml';

/** A report is for the teacher: it is in French, whatever the language of the command. */
export function stepReport(living: string, facts: WeekFacts): string {
  const { week, previous } = facts;
  const [, title = 'Rapport de conception'] = TITLE.exec(living) ?? [];
  // A later rendu has another step's classes there.
  const link = (each: Link): string =>
    each.path === CLASS_DIAGRAM ? each.leadingTo(addressOf(week.diagram, week.report)) : each.text;
  const parts = [
    `# ${title.trim()} — semaine ${week.number}`,
    introduction(facts),
    rewrite(living.replace(TITLE, '').trim(), week.report, { link }),
    previous === null ? '## Depuis le début du projet' : `## Depuis le rendu ${previous}`,
    ...classSections(facts),
  ];
  return `${parts.filter((part) => part !== '').join('\n\n')}\n`;
}

function introduction({ week, date, head, verifies }: WeekFacts): string {
  const day = LONG_DATE.format(date).replace(/^1 /, '1er ');
  return [
    `Rendu ${week.number}, établi le ${day} à partir du commit ${head.slice(0, 7)}.`,
    verifies
      ? 'Le programme compile et ses tests passent.'
      : "La compilation et les tests n'ont pas été vérifiés.",
    `Le [diagramme de classes de la semaine ${week.number}](${addressOf(week.diagram, week.report)}) l'accompagne.`,
  ].join('\n');
}

function classSections({ classes, previous }: WeekFacts): string[] {
  if (classes === null) return ["Les classes n'ont pas pu être comparées : un fichier source est illisible."];
  const { added, removed } = classes;
  const sections = [`### Classes ajoutées (${added.length})`, byFolder(added)];
  if (previous === null) return sections;
  return [...sections, `### Classes supprimées (${removed.length})`, byFolder(removed)];
}

function byFolder(types: readonly NamedClass[]): string {
  const folders = [...groupBy(types, ({ file }) => posix.dirname(file))];
  const lines = folders.map(([folder, own]) => {
    const names = own.map(({ name }) => plainText(name));
    return `- **${plainText(folder)}** : ${names.join(', ')}`;
  });
  return lines.join('\n') || 'Aucune.';
}
