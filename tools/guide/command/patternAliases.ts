import { spelledName } from '../../../src/controller/core/words/spelling.js';
import type { KnownPattern } from '../patternTable.js';

/** What a French course, or a hurried student, calls the patterns. */
const ALIASES: Readonly<Partial<Record<KnownPattern, readonly string[]>>> = {
  DependencyInjection: ['DI', 'injection', 'injection de dépendances', 'Inversify'],
  State: ['état'],
  Observer: ['observateur'],
  Factory: ['fabrique'],
  FactoryMethod: ['méthode de fabrique'],
  Strategy: ['stratégie'],
  Decorator: ['décorateur'],
  TemplateMethod: ['patron de méthode'],
  GameLoop: ['boucle de jeu'],
  Flyweight: ['poids mouche'],
};

export function patternMeantBy(typed: string): string {
  return Object.entries(ALIASES).find(([, aliases]) => spelledName(typed, aliases))?.[0] ?? typed;
}
