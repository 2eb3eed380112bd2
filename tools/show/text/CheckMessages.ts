import { translated } from '../../../src/view/core/Language.js';
import { englishCount, frenchCount, listed } from '../../../src/view/core/text/grammar.js';

const french = {
  summary: "Dit ce qu'un correcteur remarquerait dans votre projet.",
  options: {
    noCompile: 'Ne lance pas le compilateur.',
    json: 'Écrit le résultat en JSON.',
  },
  inKit:
    "Indiquez le dossier de votre projet : pookemon check DOSSIER. Pour lire l'un des nôtres, exportez-le : pookemon step 3 --out DOSSIER",
  headings: {
    compilation: 'Compilation',
    layout: 'Organisation',
    diagram: 'Diagramme',
    report: 'Rapport',
    patterns: 'Patrons',
    remarks: 'Conception',
  },
  compiles: 'Le code compile.',
  fails: (count: number): string => `Le code ne compile pas : ${frenchCount(count, 'erreur')}.`,
  doubts: {
    'not-asked': (): string => "Non vérifié : le compilateur n'a pas été lancé.",
    'no-jdk': (): string => 'Non vérifié : javac est introuvable. Installez un JDK.',
    'old-jdk': (javac: string): string => `Non vérifié : ${javac} semble trop ancien pour ce code.`,
    library: (name: string): string => `Non vérifié : la bibliothèque « ${name} » est absente.`,
    settings: (detail: string): string =>
      `Non vérifié : les réglages de compilation manquent ou sont inutilisables (${detail}).`,
  },
  unwritten: (type: string, method: string, from: string): string =>
    `${type} n'écrit pas la méthode ${method} de ${from}.`,
  lacks: (paths: readonly string[]): string =>
    `Le sujet demande, et le projet n'a pas : ${listed(paths, 'et')}.`,
  parts: { design: 'conception', features: 'fonctionnalités', difficulties: 'difficultés', plan: 'plan' },
  missingParts: (parts: readonly string[]): string =>
    `Parties vides ou sans titre reconnu : ${listed(parts, 'et')}.`,
  noHeadings: "Il n'a pas de titres : ses parties ne peuvent pas être reconnues.",
  unknownName: (name: string): string => `« ${name} » n'est pas dans le code.`,
  nothing: 'Rien à signaler.',
  more: (count: number): string => `… et ${frenchCount(count, 'autre')}, avec --json.`,
  times: (count: number): string => `${count} fois`,
  advice: 'Ces remarques sont des conseils, pas une note.',
};

export type CheckMessages = Readonly<typeof french>;

const english: CheckMessages = {
  summary: 'Says what a marker would note about your project.',
  options: {
    noCompile: 'Starts no compiler.',
    json: 'Prints the result as JSON.',
  },
  inKit:
    "Name your project's folder: pookemon check DIR. To read one of ours, export it: pookemon step 3 --out DIR",
  headings: {
    compilation: 'Compilation',
    layout: 'Layout',
    diagram: 'Diagram',
    report: 'Report',
    patterns: 'Patterns',
    remarks: 'Design',
  },
  compiles: 'The code compiles.',
  fails: (count) => `The code does not compile: ${englishCount(count, 'error')}.`,
  doubts: {
    'not-asked': () => 'Not checked: no compiler was started.',
    'no-jdk': () => 'Not checked: javac was not found. Install a JDK.',
    'old-jdk': (javac) => `Not checked: ${javac} seems too old for this code.`,
    library: (name) => `Not checked: the library "${name}" is absent.`,
    settings: (detail) => `Not checked: the compiler's settings are missing or unusable (${detail}).`,
  },
  unwritten: (type, method, from) => `${type} does not write the method ${method} of ${from}.`,
  lacks: (paths) => `The subject asks for, and the project lacks: ${listed(paths, 'and')}.`,
  parts: { design: 'design', features: 'features', difficulties: 'difficulties', plan: 'plan' },
  missingParts: (parts) => `Parts that are empty or have no known heading: ${listed(parts, 'and')}.`,
  noHeadings: 'It has no headings: its parts cannot be told.',
  unknownName: (name) => `"${name}" is not in the code.`,
  nothing: 'Nothing to note.',
  more: (count) => `… and ${count} more, with --json.`,
  times: (count) => `${count} times`,
  advice: 'These remarks are advice, not a mark.',
};

export const CHECK_MESSAGES = translated<CheckMessages>({ fr: french, en: english });
