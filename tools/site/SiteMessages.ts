import { translated } from '../../src/view/core/Language.js';
import type { DiagramKind } from '../uml/Diagram.js';

export type Section = 'architecture' | 'turn' | 'questions' | 'play';
export type Layer = 'model' | 'view' | 'controller' | 'app';

export interface SiteMessages {
  readonly name: string;
  readonly tagline: string;
  readonly introduction: string;
  readonly sections: Readonly<Record<Section | 'patterns' | 'report', string>>;
  readonly layers: Readonly<Record<Layer, string>>;
  readonly diagrams: Readonly<Record<DiagramKind, string>>;

  readonly allDiagrams: string;
  readonly otherReports: string;
  readonly contents: string;
  readonly juryQuestions: string;
  readonly openAClass: string;
  readonly inDetail: string;
  readonly wholeFile: string;
  readonly zoom: string;
  readonly previous: string;
  readonly next: string;
  readonly skip: string;
  readonly keys: string;
  readonly find: string;
  readonly className: string;
  readonly noSuchClass: string;
  readonly back: string;
  readonly escape: string;
  readonly foreign: string;
  readonly earlier: string;
  readonly calls: string;
}

const french: SiteMessages = {
  name: 'Soutenance',
  tagline: 'Chaque patron sert une règle du jeu.',
  introduction:
    'Les diagrammes, les rôles et les extraits de ce site sont lus dans le code. Les importations ne vont que dans un sens, et le modèle ne connaît aucune vue.',
  sections: {
    architecture: 'Architecture',
    turn: 'Pas à pas',
    patterns: 'Patrons',
    questions: 'Questions',
    report: 'Rapport',
    play: 'Jouer',
  },
  layers: {
    model: "Les règles. Il n'affiche rien et ne lit aucune touche.",
    view: 'Ce que voit le joueur. Elle lit le modèle, et ne le modifie pas.',
    controller: 'Fait de la saisie un coup. Il ne contient aucune règle.',
    app: 'Choisit les classes, et assemble le tout.',
  },
  diagrams: {
    layers: 'Les couches',
    overview: "Vue d'ensemble",
    classes: 'Toutes les classes',
    pattern: 'Patron',
    states: 'États',
  },
  allDiagrams: 'Diagrammes',
  otherReports: 'Autres rapports',
  contents: 'Sommaire',
  juryQuestions: 'Les questions du jury',
  openAClass: 'Entrée, ou un clic, ouvre le code.',
  inDetail: 'Voir le détail',
  wholeFile: 'Ouvrir le fichier',
  zoom: 'Zoom',
  previous: 'Précédent',
  next: 'Suivant',
  skip: 'Aller au contenu',
  keys: "→ avance · Z agrandit · le nom d'une classe la cherche · Échap revient",
  find: 'Chercher',
  className: "Le nom d'une classe",
  noSuchClass: 'Aucune classe ne porte ce nom.',
  back: 'Retour',
  escape: 'Échap',
  foreign: 'en anglais',
  earlier: 'À la donne :',
  calls: "Pile d'appels",
};

const english: SiteMessages = {
  name: 'Defence',
  tagline: 'Each pattern serves a rule of the game.',
  introduction:
    'The diagrams, roles and excerpts of this site are read from the code. Imports run one way only, and the model knows no view.',
  sections: {
    architecture: 'Architecture',
    turn: 'Step by step',
    patterns: 'Patterns',
    questions: 'Questions',
    report: 'Report',
    play: 'Play',
  },
  layers: {
    model: 'The rules. It prints nothing and reads no key.',
    view: 'What the player sees. It reads the model, and does not change it.',
    controller: 'Turns input into a move. It holds no rule.',
    app: 'Picks the classes, and puts it all together.',
  },
  diagrams: {
    layers: 'The layers',
    overview: 'Overview',
    classes: 'All classes',
    pattern: 'Pattern',
    states: 'States',
  },
  allDiagrams: 'Diagrams',
  otherReports: 'Other reports',
  contents: 'Contents',
  juryQuestions: "The jury's questions",
  openAClass: 'Enter, or a click, opens the code.',
  inDetail: 'See the details',
  wholeFile: 'Open the file',
  zoom: 'Zoom',
  previous: 'Previous',
  next: 'Next',
  skip: 'Skip to the content',
  keys: "→ moves on · Z enlarges · a class's name finds it · Esc goes back",
  find: 'Find',
  className: 'The name of a class',
  noSuchClass: 'No class has that name.',
  back: 'Back',
  escape: 'Esc',
  foreign: 'in French',
  earlier: 'At the deal:',
  calls: 'Call stack',
};

export const SITE_MESSAGES = translated<SiteMessages>({ fr: french, en: english });
