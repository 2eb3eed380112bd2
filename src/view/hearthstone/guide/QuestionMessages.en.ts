import type { QuestionMessages } from './QuestionMessages.js';

export const english: QuestionMessages = {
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
      '`Hero.drawCard` is written once in the abstract class, and calls `createOwnCard`, which each subclass defines. Inheritance chooses the product.',
  },
  newHero: {
    question: 'What does it take to add a hero?',
    answer:
      'A subclass of `Hero`, its `HeroPower` and its spells, their names and texts, then a binding in the container. Neither `Player` nor the states change.',
  },
  oldObservers: {
    question: 'After an undo, can an old observer still act?',
    answer:
      'No. An `AuraKeeper` is attached only to the subject of its `Field`, and `HearthstoneGame.restore` builds new fields: the old ones go, with their observers.',
  },
};
