import { translated } from '../../../src/view/core/Language.js';
import { englishCount, frenchCount } from '../../../src/view/core/text/grammar.js';

const french = {
  classTitle: 'Relecture de la classe',
  teams: (count: number): string => frenchCount(count, 'équipe'),
  noMark:
    "Ce sont des faits, et non une note. Le programme n'a pas été lancé : ses fonctionnalités restent à essayer.",
  table: 'Les mêmes faits pour un tableur',
  week: (week: number): string => `Semaine ${week}`,
  final: 'Rendu final',
  lookInto: 'À regarder',
  page: 'Page à envoyer',
  markdown: 'Markdown pour un ticket',
  sections: { changes: 'Évolution', authors: 'Commits', coded: 'Diagramme du code', sources: 'Fichiers' },
  flags: {
    late: (delay: string): string => `Retard : ${delay}`,
    fails: 'Ne compile pas',
    compiles: 'Compile',
    notChecked: 'Compilation non vérifiée',
    inTime: "À l'heure",
    noDiagram: 'Sans diagramme',
    noReport: 'Sans rapport',
    lacks: (count: number): string => frenchCount(count, 'fichier manquant', 'fichiers manquants'),
    unreadable: 'Lecture incomplète',
    sameCode: 'Code inchangé',
    sameDiagram: 'Diagramme inchangé',
    sameReport: 'Rapport inchangé',
  },
  figures: {
    size: (lines: number, types: number): string =>
      `${frenchCount(lines, 'ligne')}, ${frenchCount(types, 'type')}`,
    tests: (count: number): string => frenchCount(count, 'fichier de test', 'fichiers de test'),
    differences: (count: number, grave: number): string =>
      `${frenchCount(count, 'écart')}${grave > 0 ? ` (${frenchCount(grave, 'grave')})` : ''}`,
    remarks: (count: number): string => frenchCount(count, 'remarque'),
    parts: (found: number, asked: number): string => `Rapport : ${frenchCount(found, 'partie')} sur ${asked}`,
  },
  committed: (date: string, commit: string): string => `Dernier commit : ${date} (${commit})`,
  due: (date: string): string => `Échéance : ${date}`,
  none: {
    diagram: 'Aucun diagramme de classes.',
    report: 'Aucun rapport.',
    patterns: "Aucun des huit patrons que l'outil sait reconnaître.",
  },
  refused: 'PlantUML refuse ces lignes, et le dessin est fait sans elles',
  notDrawn: (detail: string): string => `PlantUML n'a pas pu le dessiner (${detail}).`,
  turned: "Dessiné dans l'autre sens : dans le leur, PlantUML ne parvient pas à placer les boîtes.",
  clickMarks: 'Cliquez sur un écart pour le voir sur le dessin.',
  clickClasses: 'Tiré du code de ce rendu. Chaque classe mène à son fichier. Un double clic à côté agrandit.',
  zoom: { in: 'Agrandir', out: 'Réduire', fit: 'Tout voir', full: 'Plein écran' },
  since: (branch: string, lines: number): string =>
    `Depuis ${branch} : ${frenchCount(Math.abs(lines), 'ligne')} de ${lines < 0 ? 'moins' : 'plus'}.`,
  addedTypes: 'Types ajoutés',
  removedTypes: 'Types retirés',
  members: 'Membres ajoutés (+) ou retirés (−)',
  editedFiles: 'Fichiers nouveaux ou modifiés',
  commits: (name: string, count: number): string => `${name} : ${frenchCount(count, 'commit')}`,
  aboutCommits: (isFirst: boolean): string =>
    `${isFirst ? 'Depuis le début du dépôt' : 'Depuis le rendu précédent'}, sans les fusions. Un commit ne mesure pas le travail : un binôme écrit souvent sur une seule machine.`,
  more: (count: number): string => `… et ${frenchCount(count, 'autre')}.`,
  back: 'Retour',
};

export type PageMessages = Readonly<typeof french>;

const english: PageMessages = {
  classTitle: 'Review of the class',
  teams: (count) => englishCount(count, 'team'),
  noMark: 'These are facts, and no mark. The program was not run: its features are still to be tried.',
  table: 'The same facts for a spreadsheet',
  week: (week) => `Week ${week}`,
  final: 'Final rendu',
  lookInto: 'To look into',
  page: 'Page to send',
  markdown: 'Markdown for an issue',
  sections: { changes: 'Changes', authors: 'Commits', coded: 'Diagram of the code', sources: 'Files' },
  flags: {
    late: (delay) => `Late: ${delay}`,
    fails: 'Does not compile',
    compiles: 'Compiles',
    notChecked: 'Compilation not checked',
    inTime: 'In time',
    noDiagram: 'No diagram',
    noReport: 'No report',
    lacks: (count) => `${englishCount(count, 'file')} lacking`,
    unreadable: 'Not all read',
    sameCode: 'Code unchanged',
    sameDiagram: 'Diagram unchanged',
    sameReport: 'Report unchanged',
  },
  figures: {
    size: (lines, types) => `${englishCount(lines, 'line')}, ${englishCount(types, 'type')}`,
    tests: (count) => englishCount(count, 'test file'),
    differences: (count, grave) =>
      `${englishCount(count, 'difference')}${grave > 0 ? ` (${grave} grave)` : ''}`,
    remarks: (count) => englishCount(count, 'remark'),
    parts: (found, asked) => `Report: ${englishCount(found, 'part')} of ${asked}`,
  },
  committed: (date, commit) => `Last commit: ${date} (${commit})`,
  due: (date) => `Deadline: ${date}`,
  none: {
    diagram: 'No class diagram.',
    report: 'No report.',
    patterns: 'None of the eight patterns that the tool can recognise.',
  },
  refused: 'PlantUML refuses these lines, and the picture is drawn without them',
  notDrawn: (detail) => `PlantUML could not draw it (${detail}).`,
  turned: 'Drawn in the other direction: in theirs, PlantUML cannot place the boxes.',
  clickMarks: 'Click a difference to see it on the picture.',
  clickClasses:
    'Drawn from the code of this rendu. Each class leads to its file. A double click beside one zooms in.',
  zoom: { in: 'Zoom in', out: 'Zoom out', fit: 'Show all', full: 'Full screen' },
  since: (branch, lines) =>
    `Since ${branch}: ${englishCount(Math.abs(lines), 'line')} ${lines < 0 ? 'fewer' : 'more'}.`,
  addedTypes: 'Types added',
  removedTypes: 'Types removed',
  members: 'Members added (+) or removed (−)',
  editedFiles: 'New or edited files',
  commits: (name, count) => `${name}: ${englishCount(count, 'commit')}`,
  aboutCommits: (isFirst) =>
    `Since ${isFirst ? 'the repository began' : 'the rendu before'}, without merges. A commit is no measure of work: a pair often types on one machine.`,
  more: (count) => `… and ${count} more.`,
  back: 'Back',
};

export const PAGE_MESSAGES = translated<PageMessages>({ fr: french, en: english });
