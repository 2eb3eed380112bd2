import { translated } from '../../../src/view/core/Language.js';
import { englishCount, frenchCount } from '../../../src/view/core/text/grammar.js';

const french = {
  summary: "Relit les rendus d'un dépôt ou de toute une classe, sans les noter.",
  options: {
    json: 'Écrit le résultat en JSON.',
    out: 'Écrit dans ce dossier un site hors ligne : la classe, puis une page par rendu.',
    week: 'Ne relit que cette semaine.',
    course: 'Lit dans ce fichier les échéances et les exigences du cours.',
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
    week: 'Semaine',
    state: 'État',
    deadline: 'Échéance',
    lateHours: 'Retard (h)',
    compiles: 'Compile',
    notation: 'Notation',
    remarks: 'Conception',
    patterns: 'Patrons',
    authors: 'Commits',
    sameSources: 'Mêmes sources que',
    laterWork: 'Commits après le dernier rendu',
  },
  states: { handed: 'Rendu', late: 'En retard', missing: 'Manquant' },
  verdicts: { compiles: 'oui', fails: 'non', 'not-checked': '?' },

  /** What a spreadsheet set to this language expects. */
  delimiter: ';',

  noRepository: 'Indiquez des dépôts git, ou le dossier qui les contient : pookemon review DOSSIER',
  outAmongTeams: (folder: string): string =>
    `La relecture écrirait dans le dépôt ${folder}. Donnez un autre dossier à --out.`,
  noCommit: "Ce dépôt n'a aucun commit.",
  seeMore:
    'Écarts : entre le diagramme et le code (détail avec --out DOSSIER). Rapport : parties trouvées, sur 4 (3 pour un rendu final). Compile : « ? » quand il manque ici le JDK ou une bibliothèque.',
  lacks: (paths: string): string => `Il manque : ${paths}.`,
  renamed: (found: string, expected: string): string => `${found} tient lieu de ${expected}.`,
  missingParts: (report: string, parts: string): string =>
    `${report} : parties vides ou sans titre reconnu : ${parts}.`,
  noText: (report: string): string => `${report} n'est pas un fichier texte, et n'est pas lu.`,
  noHeadings: (report: string): string => `${report} n'a pas de titres : ses parties ne sont pas comptées.`,
  ambiguous: (file: string, others: string): string => `${file} a été lu, mais ce pourrait être : ${others}.`,
  inFolder: (folder: string): string => `Le projet est dans ${folder}.`,
  otherBranches: (names: string): string => `Autres branches, non lues : ${names}.`,
  noClass: (file: string): string => `${file} ne dessine aucune classe.`,
  notHandedIn: "Ce rendu n'a ni branche ni tag.",
  theirWord: "La date d'un commit est déclarée par l'étudiant : seul le serveur sait quand il a été poussé.",
  days: (days: number, hours: number): string => `${days} j ${hours} h`,
  late: (delay: string, commits: number): string =>
    `En retard de ${delay} : ${frenchCount(commits, 'commit')} après l'échéance.`,
  twin: (team: string, percent: number, branch: string): string => `${team} (${percent} % de ${branch})`,
  sameSources: (twins: string): string => `Mêmes sources que ${twins}.`,
  ahead: (branch: string, commits: number, date: string): string =>
    `${frenchCount(commits, 'commit')} sur ${branch} (${date})`,
  laterWork: (branches: string): string => `Travail après le dernier rendu : ${branches}.`,
  written: (page: string, drawings: number): string =>
    `Ouvrez ${page} (${frenchCount(drawings, 'diagramme dessiné', 'diagrammes dessinés')}).`,
};

export type ReviewMessages = Readonly<typeof french>;

const english: ReviewMessages = {
  summary: 'Reviews the rendus of a repository or of a whole class, and gives no mark.',
  options: {
    json: 'Prints the result as JSON.',
    out: 'Writes an offline site in this folder: the class, then a page for each rendu.',
    week: 'Reviews this week alone.',
    course: "Reads the course's deadlines and requirements from this file.",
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
    week: 'Week',
    state: 'State',
    deadline: 'Deadline',
    lateHours: 'Late (h)',
    compiles: 'Compiles',
    notation: 'Notation',
    remarks: 'Design',
    patterns: 'Patterns',
    authors: 'Commits',
    sameSources: 'Same sources as',
    laterWork: 'Commits after the last rendu',
  },
  states: { handed: 'Handed in', late: 'Late', missing: 'Missing' },
  verdicts: { compiles: 'yes', fails: 'no', 'not-checked': '?' },

  delimiter: ',',

  noRepository: 'Name git repositories, or the folder that holds them: pookemon review DIR',
  outAmongTeams: (folder) =>
    `The review would write into the repository ${folder}. Give --out another folder.`,
  noCommit: 'This repository has no commit.',
  seeMore:
    'Gaps: between the diagram and the code (listed by --out DIR). Report: parts found, out of 4 (3 for a final rendu). Compiles: “?” when the JDK or a library is missing here.',
  lacks: (paths) => `Lacks: ${paths}.`,
  renamed: (found, expected) => `${found} stands for ${expected}.`,
  missingParts: (report, parts) => `${report}: parts that are empty or have no known heading: ${parts}.`,
  noText: (report) => `${report} is not a text file, and is not read.`,
  noHeadings: (report) => `${report} has no headings: its parts are not counted.`,
  ambiguous: (file, others) => `${file} was read, but it could be: ${others}.`,
  inFolder: (folder) => `The project is in ${folder}.`,
  otherBranches: (names) => `Other branches, not read: ${names}.`,
  noClass: (file) => `${file} draws no class.`,
  notHandedIn: 'This rendu has no branch and no tag.',
  theirWord: "A commit's date is the student's word: only the server knows when it was pushed.",
  days: (days, hours) => `${days} d ${hours} h`,
  late: (delay, commits) => `Late by ${delay}: ${englishCount(commits, 'commit')} after the deadline.`,
  twin: (team, percent, branch) => `${team} (${percent}% of ${branch})`,
  sameSources: (twins) => `Same sources as ${twins}.`,
  ahead: (branch, commits, date) => `${englishCount(commits, 'commit')} on ${branch} (${date})`,
  laterWork: (branches) => `Work after the last rendu: ${branches}.`,
  written: (page, drawings) => `Open ${page} (${englishCount(drawings, 'diagram')} drawn).`,
};

export const REVIEW_MESSAGES = translated<ReviewMessages>({ fr: french, en: english });
