/** What a jury asks, in the order in which the site lists it. */
const french = {
  newCard: {
    question: 'Comment ajouter une carte « +3 et inversion » ?',
    answer:
      "Un membre dans `CardSymbol`, une ligne pour ses exemplaires et ses points, son nom, et une recette dans `ClassicRulesFactory.createEffects` : un `CompositeEffect` d'une inversion, d'une pioche de trois cartes et d'un saut. Aucune phase ne change.",
  },
  trueSingleton: {
    question: 'Pourquoi le constructeur du Singleton est-il protégé, et non privé ?',
    answer:
      "C'est la forme du Gang of Four. Aucun client ne peut écrire « new Board », mais une sous-classe reste possible : chaque test a ainsi sa table, et ne dépend pas du précédent.",
  },
  takenBack: {
    question: 'On ne reprend jamais une carte au talon. Comment le bluffeur reprend-il son +4 ?',
    answer:
      "Le +4 n'y est pas encore. Toute carte posée attend dans un `PendingPlay` tant qu'on peut la contester : `EffectPhase` ne la dépose qu'ensuite, avec son effet. La couleur d'avant est donc toujours celle du talon.",
  },
  outOfTurn: {
    question: 'Comment un joueur agit-il hors de son tour ?',
    answer:
      "`CatchPhase` et `ChallengePhase` désignent un autre acteur que le joueur actif, et c'est à lui qu'elles posent leur question. Ni `Game` ni le contrôleur ne connaissent la différence.",
  },
  humanInController: {
    question: "Pourquoi `HumanPlayer` n'est-il pas dans le modèle, comme `ComputerPlayer` ?",
    answer:
      "Il affiche et lit le clavier, ce que le modèle s'interdit. Les phases ne connaissent que la classe abstraite `Player` : la dépendance va bien du contrôleur vers le modèle.",
  },
  cheating: {
    question: "L'ordinateur voit-il vos cartes ?",
    answer:
      'Non : une question ne lui apporte que ses cartes jouables et un `Viewpoint`, qui donne des autres mains leur seule taille.',
  },
};

const english: typeof french = {
  newCard: {
    question: 'How would you add a card "+3 and reverse"?',
    answer:
      'A member in `CardSymbol`, a line for its copies and points, its name, and a recipe in `ClassicRulesFactory.createEffects`: a `CompositeEffect` of a reverse, a draw of three cards and a skip. No phase changes.',
  },
  trueSingleton: {
    question: "Why is the Singleton's constructor protected, and not private?",
    answer:
      'That is how the Gang of Four has it. No client can write "new Board", but a subclass is still possible: so each test has its own table, and does not depend on the one before.',
  },
  takenBack: {
    question: 'No card is ever taken from the discard pile. How does a bluffer take the +4 back?',
    answer:
      'The +4 is not there yet. Every card waits in a `PendingPlay` while it can be challenged: only then does `EffectPhase` put it down, with its effect. So the earlier colour is still that of the pile.',
  },
  outOfTurn: {
    question: 'How does a player act out of turn?',
    answer:
      '`CatchPhase` and `ChallengePhase` name another actor than the active player, and put their question to that one. Neither `Game` nor the controller knows the difference.',
  },
  humanInController: {
    question: 'Why is `HumanPlayer` not in the model, as `ComputerPlayer` is?',
    answer:
      'It prints and reads the keyboard, which the model may not. The phases know only the abstract class `Player`, so the dependency does run from the controller to the model.',
  },
  cheating: {
    question: 'Does the computer see your cards?',
    answer:
      'No: a question brings it only its playable cards and a `Viewpoint`, which gives of the other hands their size alone.',
  },
};

export const QUESTION_MESSAGES = { fr: french, en: english };
