import { translated } from '../../src/view/core/Language.js';
import type { DiagramKind } from '../uml/Diagram.js';
import type { Section } from './addresses.js';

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
  readonly clickAClass: string;
  readonly inDetail: string;
  readonly wholeFile: string;
  readonly enlarge: string;
  readonly previous: string;
  readonly next: string;
  readonly skip: string;
  readonly keys: string;
  readonly journal: string;
  readonly calls: string;
}

const french: SiteMessages = {
  name: 'Soutenance',
  tagline: 'Chaque patron sert une règle du jeu.',
  introduction:
    'Les diagrammes, les rôles et les extraits de ce site sont lus dans le code. Les importations ne vont que dans un sens, et le modèle ne connaît aucune vue.',
  sections: {
    architecture: 'Architecture',
    turn: 'Un tour, pas à pas',
    patterns: 'Patrons',
    questions: 'Questions',
    report: 'Rapport',
    play: 'Jouer',
  },
  layers: {
    model: "Les règles. Il n'affiche rien et ne lit aucune touche.",
    view: 'Ce que voit le joueur. Elle observe, et ne peut rien modifier.',
    controller: 'Fait de la saisie un coup. Il ne contient aucune règle.',
    app: 'Assemble le tout, avec Inversify.',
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
  clickAClass: 'Un clic sur une classe ouvre son code.',
  inDetail: 'Voir le détail',
  wholeFile: 'Ouvrir le fichier',
  enlarge: 'Agrandir',
  previous: 'Précédent',
  next: 'Suivant',
  skip: 'Aller au contenu',
  keys: '← et → pour avancer · Z pour agrandir un diagramme · Tab et Entrée pour suivre un lien',
  journal: 'Journal',
  calls: "Pile d'appels",
};

const english: SiteMessages = {
  name: 'Defence',
  tagline: 'Each pattern serves a rule of the game.',
  introduction:
    'The diagrams, roles and excerpts of this site are read from the code. Imports run one way only, and the model knows no view.',
  sections: {
    architecture: 'Architecture',
    turn: 'A turn, step by step',
    patterns: 'Patterns',
    questions: 'Questions',
    report: 'Report',
    play: 'Play',
  },
  layers: {
    model: 'The rules. It prints nothing and reads no key.',
    view: 'What the player sees. It observes, and can change nothing.',
    controller: 'Turns input into a move. It holds no rule.',
    app: 'Puts it all together, with Inversify.',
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
  clickAClass: 'Click a class to open its code.',
  inDetail: 'See the details',
  wholeFile: 'Open the file',
  enlarge: 'Enlarge',
  previous: 'Previous',
  next: 'Next',
  skip: 'Skip to the content',
  keys: '← and → to move on · Z to enlarge a diagram · Tab and Enter to follow a link',
  journal: 'Journal',
  calls: 'Call stack',
};

export const SITE_MESSAGES = translated<SiteMessages>({ fr: french, en: english });
