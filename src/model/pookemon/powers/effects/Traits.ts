import type { Element } from '../../cards/Element.js';
import type { Effect } from './Effect.js';

/**
 * @pattern Decorator Component
 * All that an effect can change in a Pokémon. The rules ask these questions, and never which effects it bears.
 */
export interface Traits {
  element(): Element;

  /** This and the next three are the terms of the damage formula, in `Fighter.damageAgainst`. */
  attackFactor(): number;
  damageBonus(): number;
  damageDivisor(): number;
  armour(): number;

  /** How many times it plays in a turn, if it can play at all. */
  plays(): number;
  canPlay(): boolean;
  canBeAttackedBy(attacker: string): boolean;

  /** The health that it regains, then loses, at the start of its owner's turn. */
  healing(): number;
  poison(): number;

  /** Whether its slot leaves the field with it. */
  holdsSlot(): boolean;

  /** The effects in force, the oldest first. */
  effects(): Effect[];
  /** The same traits, unwrapped of the effects that are over. */
  without(isOver: (effect: Effect) => boolean): Traits;
}
