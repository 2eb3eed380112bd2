import type { ServiceIdentifier } from 'inversify';
import type { ReadonlyPokemon } from '../../cards/ReadonlyPokemon.js';

/** A Pokémon whose power may be used, or one that may be picked, and whether that would do any good. */
export type PowerOption = Readonly<{ position: number; pokemon: ReadonlyPokemon; helps: boolean }>;

/** One way of using powers. It joins `PlayerStrategy`, which still chooses the cards and the attacks. */
export interface PowerStrategy {
  /** `null` to go on to the attacks. */
  chooseUser(options: readonly PowerOption[]): PowerOption | null;

  /** `null` to pick no more, which it may only answer if it can stop. */
  choosePick(options: readonly PowerOption[], canStop: boolean): PowerOption | null;
}

export const POWER_STRATEGY: ServiceIdentifier<PowerStrategy> = Symbol('PowerStrategy');
