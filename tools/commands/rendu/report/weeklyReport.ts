import { posix } from 'node:path';
import { frenchCount } from '../../../../src/view/core/text/grammar.js';
import { groupBy } from '../../../read/groupBy.js';
import type { Commit } from '../../../read/git/Repository.js';
import { addressOf } from '../../../read/markdown/mentions.js';
import type { RenduRequest } from '../RenduRequest.js';
import type { Week } from '../../../read/project/Week.js';
import type { ClassChanges, NamedClass } from './classChanges.js';
import { notesAsMarkdown, plainText } from './plainText.js';

/** What a week's report adds to the living one. */
export type WeekFacts = Pick<RenduRequest, 'week' | 'date' | 'authors' | 'verifies' | 'notes'> &
  Readonly<{
    head: string;
    previous: Week | null;

    /** `null` for a step: the history speaks of the whole project. */
    commits: readonly Commit[] | null;

    /** `null` when the code of one of the two rendus cannot be read. */
    classes: ClassChanges | null;
  }>;

export type SheetLink = Readonly<{ title: string; path: string }>;

const TITLE = /^\s*# +(.+)\n?/;
const LONG_DATE = new Intl.DateTimeFormat('fr', { dateStyle: 'long' });
const NO_NOTES =
  "Aucune note n'a été fournie pour ce rendu (option `--notes`) : les difficultés de la semaine et les " +
  'prochaines étapes ne sont donc pas renseignées.';

/** A longer list would bury the report, so it is summed up. What a step adds is always given whole. */
const LONGEST_LIST = 40;
const LATEST_COMMITS = 10;

/** A report is for the teacher: it is in French, whatever the language of the command. */
export function weeklyReport(living: string, facts: WeekFacts, sheets: readonly SheetLink[] = []): string {
  const { week, previous, commits, notes, authors } = facts;
  const [, title = 'Rapport de conception'] = TITLE.exec(living) ?? [];
  const parts = [
    `# ${title.trim()} — semaine ${week.number}`,
    authors === null ? '' : `Par ${plainText(authors)}`,
    introduction(facts),
    living.replace(TITLE, '').trim(),
    `## Difficultés de la semaine et prochaines étapes`,
    notes === null ? NO_NOTES : notesAsMarkdown(notes.text),
    previous === null ? '## Depuis le début du projet' : `## Depuis le rendu ${previous.number}`,
    ...classSections(facts),
    ...(commits === null ? [] : [`### Commits (${commits.length})`, commitList(commits)]),
    ...sheetSection(sheets, week),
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

function classSections({ classes, previous, commits }: WeekFacts): string[] {
  if (classes === null) return ["Les classes n'ont pas pu être comparées : un fichier source est illisible."];
  const { added, removed } = classes;
  const isOfStep = commits === null;
  const sections = [`### Classes ajoutées (${added.length})`, isOfStep ? byFolder(added) : classList(added)];
  if (previous === null) {
    const count = frenchCount(
      added.length,
      'classe, interface ou énumération',
      'classes, interfaces et énumérations',
    );
    return [`C'est le premier rendu : tout y est nouveau, soit ${count}.`, ...sections];
  }
  return [...sections, `### Classes supprimées (${removed.length})`, classList(removed)];
}

function sheetSection(sheets: readonly SheetLink[], week: Week): string[] {
  if (sheets.length === 0) return [];
  return [
    '## Le diagramme de classes, feuille par feuille',
    "Chaque classe est entière sur une seule feuille, avec les flèches qui en partent. Hors du cadre d'un paquetage, " +
      "une boîte ne porte que le nom d'une classe décrite sur une autre feuille.",
    sheets.map(({ title, path }) => `- [${plainText(title)}](${addressOf(path, week.report)})`).join('\n'),
  ];
}

function commitList(commits: readonly Commit[]): string {
  const lines = commits.map(({ id, date, subject }) => `- ${date}, ${id} : ${plainText(subject)}`);
  if (lines.length <= LONGEST_LIST) return lines.join('\n') || 'Aucun.';
  return `Les ${LATEST_COMMITS} derniers :\n\n${lines.slice(-LATEST_COMMITS).join('\n')}`;
}

function classList(types: readonly NamedClass[]): string {
  return types.length <= LONGEST_LIST ? byFolder(types) : countsByLayer(types);
}

/** A layer is a folder right under `src/`. */
function countsByLayer(types: readonly NamedClass[]): string {
  const layers = [...groupBy(types, ({ file }) => posix.dirname(file).split('/', 2).join('/'))];
  const lines = layers.map(([layer, own]) => `- **${plainText(layer)}** : ${own.length}`);
  return `Leur nombre, par dossier :\n\n${lines.join('\n')}`;
}

function byFolder(types: readonly NamedClass[]): string {
  const folders = [...groupBy(types, ({ file }) => posix.dirname(file))];
  const lines = folders.map(([folder, own]) => {
    const names = own.map(({ name }) => plainText(name));
    return `- **${plainText(folder)}** : ${names.join(', ')}`;
  });
  return lines.join('\n') || 'Aucune.';
}
