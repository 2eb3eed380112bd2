import { spelledName } from '../../../src/controller/core/words/spelling.js';
import { KNOWN_PATTERNS, type KnownPattern } from './patternTable.js';

/** What a French course, or a hurried student, calls the patterns. */
const ALIASES: Readonly<Partial<Record<KnownPattern, readonly string[]>>> = {
  DependencyInjection: ['DI', 'injection', 'injection de dépendances', 'Inversify'],
  State: ['état'],
  Observer: ['observateur'],
  Factory: ['fabrique', 'fabrique simple', 'SimpleFactory'],
  FactoryMethod: ['méthode de fabrique'],
  AbstractFactory: ['fabrique abstraite'],
  Strategy: ['stratégie'],
  Decorator: ['décorateur'],
  TemplateMethod: ['patron de méthode'],
  GameLoop: ['boucle de jeu'],
  Flyweight: ['poids mouche'],
};

/** The pattern that a user means: as the project's tags spell it, or else as the textbook does, or else as typed. */
export function patternNamed(typed: string, tagged: readonly string[]): string {
  const textbook = (name: string): string =>
    Object.entries(ALIASES).find(([, aliases]) => spelledName(name, aliases))?.[0] ??
    spelledName(name, KNOWN_PATTERNS) ??
    name;
  const meant = textbook(typed.replace(/^(le )?patron (?!de méthode)| pattern$/i, ''));
  return tagged.find((tag) => spelledName(textbook(tag), [meant]) !== undefined) ?? meant;
}
