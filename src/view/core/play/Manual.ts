import type { ServiceIdentifier } from 'inversify';

/** Terms, each with its meaning. */
export type Glossary = readonly (readonly [term: string, meaning: string])[];

/** Something that `aide NAME` explains: a power, a card, a plant. */
export type Topic = Readonly<{ name: string; lines: readonly string[] }>;

/** What a game says about itself, at the prompt and in `pookemon rules`. */
export interface Manual {
  readonly title: string;

  /** What can be typed to make a move. */
  readonly moves: Glossary;

  /** A sentence for each variant, strategy and option of the game, and a label for each measure, by name. */
  readonly about: Readonly<Record<string, string>>;

  /** A line for the opening screen. */
  welcome(rules: readonly string[]): string;

  /** The rules under these variants, ready to print. */
  rules(rules: readonly string[]): string[];

  /** For `pookemon rules`, which is about no one match. By default it prints the rules under every variant. */
  reference?(): string[];

  topics(): Topic[];
}

export const MANUAL: ServiceIdentifier<Manual> = Symbol.for('Manual');
