import { listed } from '../../view/core/text/grammar.js';
import type { GuideMessages } from './GuideMessages.js';

export const french: GuideMessages = {
  intents: {
    MVC: "Séparer les règles, l'affichage et la saisie.",
    DependencyInjection: 'Donner à un objet ses collaborateurs, au lieu de les lui faire créer.',
    State: "Confier chaque situation d'un objet à une classe, qui choisit la suivante.",
    Observer: 'Annoncer ce qui arrive, sans connaître ceux qui écoutent.',
    Factory: 'Réunir en un seul endroit la façon de créer un objet.',
    FactoryMethod: "Laisser chaque sous-classe choisir les objets qu'elle crée.",
    Strategy: 'Rendre interchangeables plusieurs façons de décider.',
    Memento: "Garder l'état d'un objet pour y revenir, sans l'ouvrir.",
    Decorator: "Modifier un objet en l'enveloppant dans un autre, de même interface.",
    Composite: "Traiter un groupe d'objets comme un seul.",
    Singleton: "N'avoir qu'un exemplaire d'un objet, que tous partagent.",
    TemplateMethod: "Fixer les étapes d'un algorithme, et en laisser certaines aux sous-classes.",
    GameLoop: 'Faire avancer le jeu à son rythme, quels que soient le joueur et la machine.',
    UpdateMethod: "Laisser chaque objet jouer lui-même sa part d'un instant du jeu.",
    TypeObject: 'Décrire une espèce par un objet, plutôt que par une sous-classe.',
    Flyweight: "Partager ce que de nombreux objets ont d'identique.",
  },
  headings: {
    problem: 'Le problème',
    answer: 'La réponse',
    cost: 'Le prix à payer',
    participants: 'Les participants, avec leur commentaire dans le code (en anglais)',
    excerpt: 'Le code clé',
    test: 'Le test qui le montre',
    diagram: 'Le diagramme',
  },
  patternsOf: (game) => `Les patrons de conception de ${game}`,
  howToRead: (command) => `Pour en lire un : ${command}`,
  alsoIn: (games) => `Les autres jeux, avec --game : ${listed(games, 'et')}.`,
  untrue: ({ type, pattern, role, parent }, place) =>
    `${place} : ${type.name} se dit ${role} de ${pattern}, mais n'hérite d'aucun ${parent}.`,
};
