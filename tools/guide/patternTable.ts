/**
 * The textbook roles of each pattern, in the order in which one explains them. Beside a role stands the one
 * that it must extend or implement, if any.
 */
const ROLES = {
  MVC: { Model: null, View: null, Controller: null },
  DependencyInjection: { CompositionRoot: null, Client: null },
  State: { Context: null, State: null, ConcreteState: 'State' },
  Observer: {
    Client: null,
    Subject: null,
    ConcreteSubject: 'Subject',
    Observer: null,
    ConcreteObserver: 'Observer',
  },
  Factory: {
    Client: null,
    Factory: null,
    ConcreteFactory: 'Factory',
    Product: null,
    ConcreteProduct: 'Product',
  },
  FactoryMethod: { Creator: null, ConcreteCreator: 'Creator', Product: null, ConcreteProduct: 'Product' },
  Strategy: { Context: null, Strategy: null, ConcreteStrategy: 'Strategy' },
  Memento: { Originator: null, ConcreteOriginator: 'Originator', Memento: null, Caretaker: null },
  Decorator: {
    Client: null,
    Component: null,
    ConcreteComponent: 'Component',
    Decorator: 'Component',
    ConcreteDecorator: 'Decorator',
  },
  Composite: { Client: null, Component: null, Composite: 'Component', Leaf: 'Component' },
  Singleton: { Singleton: null, Client: null },
  TemplateMethod: { AbstractClass: null, ConcreteClass: 'AbstractClass' },
  GameLoop: { Loop: null, Step: null },
  UpdateMethod: { World: null, Entity: null, ConcreteEntity: 'Entity' },
  TypeObject: { TypeObject: null, TypedObject: null },
  Flyweight: { FlyweightFactory: null, Flyweight: null, ConcreteFlyweight: 'Flyweight', Client: null },
} as const;

export type KnownPattern = keyof typeof ROLES;

export function isKnownPattern(pattern: string): pattern is KnownPattern {
  return Object.hasOwn(ROLES, pattern);
}

export function textbookRoles(pattern: string): string[] {
  return [...rolesOf(pattern).keys()];
}

/** The role that this one is a kind of. Even in a pattern that is not in the table, a ConcreteX is an X. */
export function parentRole(pattern: string, role: string): string | null {
  return rolesOf(pattern).get(role) ?? /^Concrete(.+)/.exec(role)?.[1] ?? null;
}

/** `FactoryMethod` gives `Factory Method`. */
export function patternTitle(pattern: string): string {
  return pattern.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
}

function rolesOf(pattern: string): Map<string, string | null> {
  return new Map(isKnownPattern(pattern) ? Object.entries<string | null>(ROLES[pattern]) : []);
}
