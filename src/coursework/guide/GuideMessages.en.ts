import { listed } from '../../view/core/text/grammar.js';
import type { GuideMessages } from './GuideMessages.js';

export const english: GuideMessages = {
  intents: {
    MVC: 'Keep the rules, the display and the input apart.',
    DependencyInjection: 'Hand an object its collaborators, instead of having it create them.',
    State: 'Give each situation of an object to a class, which chooses the next.',
    Observer: 'Announce what happens, without knowing who listens.',
    Factory: 'Keep the way of creating an object in one place.',
    FactoryMethod: 'Let each subclass choose the objects that it creates.',
    Strategy: 'Make several ways of deciding interchangeable.',
    Memento: "Keep an object's state to return to it, without opening it.",
    Decorator: 'Change an object by wrapping it in another with the same interface.',
    Composite: 'Treat a group of objects as a single one.',
    Singleton: 'Have just one instance of an object, which all share.',
    TemplateMethod: 'Fix the steps of an algorithm, and leave some of them to subclasses.',
    GameLoop: 'Move the game on at its own pace, whatever the player and the machine.',
    UpdateMethod: 'Let each object play its own part of one instant of the game.',
    TypeObject: 'Describe a kind with an object, rather than with a subclass.',
    Flyweight: 'Share what many objects have in common.',
  },
  headings: {
    problem: 'The problem',
    answer: 'The answer',
    cost: 'What it costs',
    participants: 'The participants, with their comment in the code',
    excerpt: 'The key code',
    test: 'The test that shows it',
    diagram: 'The diagram',
  },
  patternsOf: (game) => `The design patterns of ${game}`,
  howToRead: (command) => `To read one: ${command}`,
  alsoIn: (games) => `The other games, with --game: ${listed(games, 'and')}.`,
  untrue: ({ type, pattern, role, parent }, place) =>
    `${place}: ${type.name} claims to be a ${role} of ${pattern}, but inherits from no ${parent}.`,
};
