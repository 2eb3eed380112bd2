import type { QuestionMessages } from './QuestionMessages.js';

export const french: QuestionMessages = {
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
      "`Hero.drawCard` est écrite une fois dans la classe abstraite, et appelle `createOwnCard`, que chaque sous-classe définit. C'est l'héritage qui choisit le produit.",
  },
  newHero: {
    question: 'Que faut-il écrire pour ajouter un héros ?',
    answer:
      'Une sous-classe de `Hero`, son `HeroPower` et ses sorts, leurs noms et leurs textes, puis une liaison dans le conteneur. Ni `Player` ni les états ne changent.',
  },
  oldObservers: {
    question: 'Après une annulation, un ancien observateur peut-il encore agir ?',
    answer:
      "Non. Un `AuraKeeper` n'est attaché qu'au sujet de son `Field`, et `HearthstoneGame.restore` bâtit de nouveaux terrains : les anciens disparaissent avec leurs observateurs.",
  },
};
