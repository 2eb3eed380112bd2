/** The textbook roles of each pattern, in the order in which one explains them. */
const ROLES = {
  MVC: ['Model', 'View', 'Controller'],
  DependencyInjection: ['CompositionRoot', 'Client'],
  State: ['Context', 'State', 'ConcreteState'],
  Observer: ['Client', 'Subject', 'ConcreteSubject', 'Observer', 'ConcreteObserver'],
  Factory: ['Client', 'Factory', 'ConcreteFactory', 'Product', 'ConcreteProduct'],
  FactoryMethod: ['Creator', 'ConcreteCreator', 'Product', 'ConcreteProduct'],
  AbstractFactory: ['Client', 'AbstractFactory', 'ConcreteFactory', 'Product', 'ConcreteProduct'],
  Strategy: ['Context', 'Strategy', 'ConcreteStrategy'],
  Memento: ['Originator', 'ConcreteOriginator', 'Memento', 'Caretaker'],
  Decorator: ['Client', 'Component', 'ConcreteComponent', 'Decorator', 'ConcreteDecorator'],
  Composite: ['Client', 'Component', 'Composite', 'Leaf'],
  Singleton: ['Singleton', 'Client'],
  TemplateMethod: ['AbstractClass', 'ConcreteClass'],
  GameLoop: ['Loop', 'Step'],
  UpdateMethod: ['World', 'Entity', 'ConcreteEntity'],
  TypeObject: ['TypeObject', 'TypedObject'],
  Flyweight: ['FlyweightFactory', 'Flyweight', 'ConcreteFlyweight', 'Client'],
} as const;

/** The roles that extend another one, which their name does not tell. */
const PARENTS: Readonly<Record<string, string>> = {
  'AbstractFactory ConcreteFactory': 'AbstractFactory',
  'Decorator Decorator': 'Component',
  'Composite Composite': 'Component',
  'Composite Leaf': 'Component',
  'TemplateMethod ConcreteClass': 'AbstractClass',
};

export type KnownPattern = keyof typeof ROLES;

export const KNOWN_PATTERNS: readonly string[] = Object.keys(ROLES);

export function isKnownPattern(pattern: string): pattern is KnownPattern {
  return Object.hasOwn(ROLES, pattern);
}

export function textbookRoles(pattern: string): readonly string[] {
  return isKnownPattern(pattern) ? ROLES[pattern] : [];
}

/** The role that this one is a kind of. Even in a pattern that is not in the table, a ConcreteX is an X. */
export function parentRole(pattern: string, role: string): string | null {
  return PARENTS[`${pattern} ${role}`] ?? /^Concrete(.+)/.exec(role)?.[1] ?? null;
}

/** `FactoryMethod` gives `Factory Method`. */
export function patternTitle(pattern: string): string {
  return pattern.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
}
