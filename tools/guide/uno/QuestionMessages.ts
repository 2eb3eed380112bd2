/** What a jury asks, in the order in which the site lists it. */
const french = {
  newCard: {
    question: 'Comment ajouter une carte « +3 et inversion » ?',
    answer:
      "Un membre dans `CardSymbol`, une ligne pour ses exemplaires et ses points, ses noms, et une recette : un `CompositeEffect` d'une inversion, d'un saut et de trois pioches. Aucune phase ne change.",
  },
  trueSingleton: {
    question: 'Sans champ statique, est-ce encore un Singleton ?',
    answer:
      "L'intention demeure : constructeur privé, un seul point d'accès, une seule instance. Seule la portée change, du programme à la partie. Un `Board` statique interdirait d'essayer un coup sur une copie.",
  },
  takenBack: {
    question: 'On ne reprend jamais une carte au talon. Comment le bluffeur reprend-il son +4 ?',
    answer:
      "Le +4 n'y est pas encore. Toute carte posée attend dans un `PendingPlay` tant qu'on peut la contester : `EffectPhase` ne la dépose qu'ensuite, avec son effet. La couleur d'avant est donc toujours celle du talon.",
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
      "Non : il ne reçoit qu'une `UnoSeatView`. `CardCounter` raisonne sur le talon et sur les couleurs où vous avez pioché. Un test change les cartes cachées, et vérifie qu'aucune décision ne change.",
  },
};

const english: typeof french = {
  newCard: {
    question: 'How would you add a "+3 and reverse" card?',
    answer:
      'A member of `CardSymbol`, a line for its copies and points, its names, and a recipe: a `CompositeEffect` of a reverse, a skip and three draws. No phase changes.',
  },
  trueSingleton: {
    question: 'Without a static field, is it still a Singleton?',
    answer:
      'The intent remains: a private constructor, one point of access, one instance. Only the scope changes, from the program to the match. A static `Board` would forbid trying a move on a copy.',
  },
  takenBack: {
    question: 'No card is ever taken from the discard pile. How does a bluffer take the +4 back?',
    answer:
      "The +4 is not there yet. Every card that is played waits in a `PendingPlay` while it can be challenged: `EffectPhase` lays it down afterwards, with its effect. The earlier colour is therefore still the pile's.",
  },
  outOfTurn: {
    question: 'How does a player act out of turn?',
    answer:
      '`CatchPhase`, `JumpInPhase` and `AnswerPhase` name an actor other than the active player. The controller only asks the game who must act, and does not know the difference.',
  },
  noComputerClass: {
    question: 'Why has `Player` no subclass for the computer?',
    answer:
      'The rules are the same for all; only the source of the moves differs. The controller gives each seat a `GameStrategy` or the keyboard, so the model never reads a key.',
  },
  cheating: {
    question: 'Does the computer see your cards?',
    answer:
      'No: it gets only a `UnoSeatView`. `CardCounter` reasons from the discards and from the colours on which you drew. A test changes the hidden cards and checks that no decision changes.',
  },
};

export const QUESTION_MESSAGES = { fr: french, en: english };
