import type { QuestionMessages } from './QuestionMessages.js';

export const french: QuestionMessages = {
  newCard: {
    question: 'Comment ajouter une carte « +3 et inversion » ?',
    answer:
      "Un membre dans `CardSymbol`, une ligne pour ses exemplaires et ses points, et une recette : un `CompositeEffect` d'une inversion, d'un saut et de trois pioches. Aucune phase ne change.",
  },
  trueSingleton: {
    question: 'Sans champ statique, est-ce encore un Singleton ?',
    answer:
      "L'intention demeure : constructeur privé, un seul point d'accès, une seule instance. Seule la portée change, du programme à la partie. Un `Board` statique interdirait d'essayer un coup sur une copie.",
  },
  takenBack: {
    question: 'On ne reprend jamais une carte au talon. Comment le bluffeur reprend-il son +4 ?',
    answer:
      "Le +4 n'y est pas encore. Toute carte posée attend dans un `PendingPlay`, et seule `EffectPhase` la dépose avec son effet. La couleur d'avant est donc toujours celle du talon.",
  },
  outOfTurn: {
    question: 'Comment un joueur agit-il hors de son tour ?',
    answer:
      '`CatchPhase`, `JumpInPhase` et `AnswerPhase` désignent un autre acteur que le joueur actif. Le contrôleur demande seulement au jeu qui doit agir : il ne connaît pas la différence.',
  },
  noComputerClass: {
    question: "Pourquoi `Player` n'a-t-il pas une sous-classe pour l'ordinateur ?",
    answer:
      "Les règles sont les mêmes pour tous ; seule change l'origine des coups. Le contrôleur associe à chaque place une `GameStrategy` ou le clavier, et le modèle ne lit ainsi jamais une touche.",
  },
  cheating: {
    question: "L'ordinateur voit-il vos cartes ?",
    answer:
      "Non : il ne reçoit qu'une `UnoSeatView`. `CardCounter` raisonne sur le talon et sur les couleurs où vous avez pioché. Un test mélange toutes les cartes cachées et vérifie qu'aucune décision ne change.",
  },
};
