/** What a jury asks, in the order in which the site lists it. */
const french = {
  decoratedTraits: {
    question: 'Pourquoi décorer `Traits`, et non `Minion` ?',
    answer:
      "Décorer crée un nouvel objet. Il faudrait alors remplacer le serviteur partout où on le tient, et faire passer ses PV et son état par chaque couche. Ici `Minion.bless` ne change qu'un champ.",
  },
  auraOrDecorator: {
    question: "Pourquoi le bonus du Chef de raid n'est-il pas un décorateur sur chaque allié ?",
    answer:
      'Il faudrait le retirer à la mort du Chef, peut-être de sous une `Blessing`. Un décorateur convient à ce qui dure : `Leadership` marque la source, et `AuraKeeper` recompte le bonus à chaque changement.',
  },
  trueFactoryMethod: {
    question: 'En quoi est-ce une Factory Method, et non une simple fabrique ?',
    answer:
      "`Hero.drawCard` est écrite une fois dans la classe abstraite, et appelle, par `createCard`, la méthode `createOwnCard`, que chaque sous-classe définit. C'est l'héritage qui choisit le produit.",
  },
  newHero: {
    question: 'Que faut-il écrire pour ajouter un héros ?',
    answer:
      'Une sous-classe de `Hero`, son `HeroPower` et ses sorts, leurs noms et leurs textes, puis une liaison dans le conteneur. Ni `Player` ni les états ne changent.',
  },
  boardAsArgument: {
    question: 'Pourquoi passer le plateau à chaque méthode de `PlayerState` ?',
    answer:
      "Un état ne garde ainsi aucune donnée : les quatre objets de `PlayerStates` servent aux deux joueurs, et changer d'état ne crée rien.",
  },
};

const english: typeof french = {
  decoratedTraits: {
    question: 'Why decorate `Traits`, and not `Minion`?',
    answer:
      'Decorating makes a new object. The minion would have to be replaced wherever it is held, and its health and state passed through every layer. Here `Minion.bless` changes one field.',
  },
  auraOrDecorator: {
    question: "Why is the Raid Leader's bonus not a decorator on each ally?",
    answer:
      'It would have to come off when the leader dies, perhaps from under a `Blessing`. A decorator suits what lasts: `Leadership` marks the source, and `AuraKeeper` counts the bonus again at each change.',
  },
  trueFactoryMethod: {
    question: 'How is this a Factory Method, and not a simple factory?',
    answer:
      '`Hero.drawCard` is written once in the abstract class, and through `createCard` calls `createOwnCard`, which each subclass defines. Inheritance chooses the product.',
  },
  newHero: {
    question: 'What does it take to add a hero?',
    answer:
      'A subclass of `Hero`, its `HeroPower` and its spells, their names and texts, then a binding in the container. Neither `Player` nor the states change.',
  },
  boardAsArgument: {
    question: 'Why pass the board to each method of `PlayerState`?',
    answer:
      'So that a state keeps no data: the four objects of `PlayerStates` serve both players, and changing state creates nothing.',
  },
};

export const QUESTION_MESSAGES = { fr: french, en: english };
