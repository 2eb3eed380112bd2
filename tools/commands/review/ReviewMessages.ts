import { translated } from '../../../src/view/core/Language.js';

const french = {
  summary: "Relit les rendus d'un dépôt ou de toute une classe, sans les noter.",
  options: {
    json: 'Écrit le résultat en JSON.',
    out: 'Écrit dans ce dossier une page par équipe, et un tableau CSV.',
  },
  columns: {
    team: 'Équipe',
    branch: 'Branche',
    date: 'Date',
    files: 'Fichiers',
    lines: 'Lignes',
    types: 'Types',
    differences: 'Écarts',
    parts: 'Rapport',
    notes: 'Remarques',
  },
  parts: { design: 'conception', features: 'fonctionnalités', difficulties: 'difficultés', plan: 'plan' },
  /** What a spreadsheet set to this language expects. */
  delimiter: ';',
  language: 'fr',
  noRepository: 'Indiquez des dépôts git, ou le dossier qui les contient : pookemon review DOSSIER',
  noCommit: "Ce dépôt n'a aucun commit.",
  seeMore:
    'Écarts : entre le diagramme et le code (détail avec --out DOSSIER). Rapport : parties trouvées, sur 4.',
  lacks: (paths: string): string => `Il manque : ${paths}.`,
  renamed: (found: string, expected: string): string => `${found} tient lieu de ${expected}.`,
  missingParts: (report: string, parts: string): string =>
    `${report} : parties vides ou sans titre reconnu : ${parts}.`,
  noText: (report: string): string => `${report} n'est pas un fichier texte, et n'est pas lu.`,
  noHeadings: (report: string): string => `${report} n'a pas de titres : ses parties ne sont pas comptées.`,
  ambiguous: (file: string, others: string): string => `${file} a été lu, mais ce pourrait être : ${others}.`,
  inFolder: (folder: string): string => `Le projet est dans ${folder}.`,
  otherBranches: (names: string): string => `Autres branches, non lues : ${names}.`,
  written: (folder: string): string => `Pages et tableau écrits dans ${folder}`,
};

export type ReviewMessages = Readonly<typeof french>;

const english: ReviewMessages = {
  summary: 'Reviews the rendus of a repository or of a whole class, and gives no mark.',
  options: {
    json: 'Prints the result as JSON.',
    out: 'Writes a page for each team, and a CSV table, in this folder.',
  },
  columns: {
    team: 'Team',
    branch: 'Branch',
    date: 'Date',
    files: 'Files',
    lines: 'Lines',
    types: 'Types',
    differences: 'Gaps',
    parts: 'Report',
    notes: 'Notes',
  },
  parts: { design: 'design', features: 'features', difficulties: 'difficulties', plan: 'plan' },
  delimiter: ',',
  language: 'en',
  noRepository: 'Name git repositories, or the folder that holds them: pookemon review DIR',
  noCommit: 'This repository has no commit.',
  seeMore: 'Gaps: between the diagram and the code (listed by --out DIR). Report: parts found, out of 4.',
  lacks: (paths) => `Lacks: ${paths}.`,
  renamed: (found, expected) => `${found} stands for ${expected}.`,
  missingParts: (report, parts) => `${report}: parts that are empty or have no known heading: ${parts}.`,
  noText: (report) => `${report} is not a text file, and is not read.`,
  noHeadings: (report) => `${report} has no headings: its parts are not counted.`,
  ambiguous: (file, others) => `${file} was read, but it could be: ${others}.`,
  inFolder: (folder) => `The project is in ${folder}.`,
  otherBranches: (names) => `Other branches, not read: ${names}.`,
  written: (folder) => `Pages and table written in ${folder}`,
};

export const REVIEW_MESSAGES = translated<ReviewMessages>({ fr: french, en: english });
