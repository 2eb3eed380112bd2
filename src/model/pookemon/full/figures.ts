// The limits of what a file may hold. Those that are rules come from the classes that apply them.
import { RandomPokemonFactory } from '../cards/RandomPokemonFactory.js';
import { Dealer } from '../table/Dealer.js';
import { Field } from '../table/Field.js';

export const MAX_FIELD_SLOTS: number = Field.SLOTS + 1;
export const HEALTH = { min: RandomPokemonFactory.MIN_HEALTH, max: RandomPokemonFactory.MAX_HEALTH } as const;
export const ATTACK = { min: RandomPokemonFactory.MIN_ATTACK, max: RandomPokemonFactory.MAX_ATTACK } as const;

/** The first player's deck; the second has one card more. 75 and 76 cards use up all 151 names. */
export const DECK_SIZE = { min: 3, usual: Dealer.DECK_SIZE, max: 75 } as const;
