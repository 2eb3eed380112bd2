import type { ServiceIdentifier } from 'inversify';
import type { Element } from '../cards/Element.js';
import type { ReadonlyPokemon } from '../cards/ReadonlyPokemon.js';
import type { ZoneName } from './Zone.js';

/** What is written beside a card. Powers and effects go by the power's name. */
export type Notes = Readonly<{
  element: Element;
  power: string | null;
  isSpent: boolean;
  effects: readonly string[];
}>;

/** The question that a power is asking. */
export type Choice = Readonly<{
  power: string;
  zone: ZoneName;
  candidates: readonly ReadonlyPokemon[];
  canStop: boolean;
}>;

/** The powers as a view gets them: it can read, and cannot play. */
export interface ReadonlyPowers {
  notesOn(pokemon: ReadonlyPokemon): Notes;
  /** Those whose power the active player may use now. */
  usableSlots(): number[];
  /** `null` if no power waits for a pick. */
  choice(): Choice | null;
}

export const READONLY_POWERS: ServiceIdentifier<ReadonlyPowers> = Symbol('ReadonlyPowers');
