import type { SiteMessages } from './SiteMessages.js';

export const french: SiteMessages = {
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
