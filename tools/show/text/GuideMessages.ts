import { translated } from '../../../src/view/core/Language.js';
import { isKnownPattern } from '../../find/patterns/patternTable.js';

const french = {
  /** What each pattern is for, in any program. */
  intents: {
    MVC: "Séparer les règles, l'affichage et la saisie.",
    DependencyInjection: 'Donner à un objet ses collaborateurs, au lieu de les lui faire créer.',
    State: "Confier chaque situation d'un objet à une classe, qui choisit la suivante.",
    Observer: 'Annoncer ce qui arrive, sans connaître ceux qui écoutent.',
    Factory: 'Réunir en un seul endroit la façon de créer un objet.',
    FactoryMethod: "Laisser chaque sous-classe choisir les objets qu'elle crée.",
    AbstractFactory: "Créer toute une famille d'objets assortis, sans nommer leurs classes.",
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
    participants: 'Les participants',
    excerpt: 'Le code clé',
    test: 'Le test qui le montre',
  },
  patternsOf: (game: string): string => `Les patrons de conception de ${game}`,
  none: "Aucun patron n'est trouvé ni annoncé. Pour en annoncer un, écrivez dans le commentaire /** … */ d'une classe : @pattern State Context",
  goesOnWithout: 'La suite est faite sans ce qui est illisible.',
  deadPointer: (file: string, name: string): string => `${file} cite « ${name} », que le projet n'a pas.`,
};

export type GuideMessages = Readonly<typeof french>;

const english: GuideMessages = {
  intents: {
    MVC: 'Keep the rules, the display and the input apart.',
    DependencyInjection: 'Hand an object its collaborators, instead of having it create them.',
    State: 'Give each situation of an object to a class, which chooses the next.',
    Observer: 'Announce what happens, without knowing who listens.',
    Factory: 'Keep the way of creating an object in one place.',
    FactoryMethod: 'Let each subclass choose the objects that it creates.',
    AbstractFactory: 'Create a whole family of matching objects, without naming their classes.',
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
    participants: 'The participants',
    excerpt: 'The key code',
    test: 'The test that shows it',
  },
  patternsOf: (game) => `The design patterns of ${game}`,
  none: 'No pattern was found or claimed. To claim one, write in the /** … */ comment of a class: @pattern State Context',
  goesOnWithout: 'The rest is made without what cannot be read.',
  deadPointer: (file, name) => `${file} names "${name}", which the project does not have.`,
};

export const GUIDE_MESSAGES = translated<GuideMessages>({ fr: french, en: english });

/** Empty for a pattern that the table does not know. */
export function intentOf(pattern: string, messages: GuideMessages): string {
  return isKnownPattern(pattern) ? messages.intents[pattern] : '';
}
