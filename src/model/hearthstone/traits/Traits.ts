import type { Life } from '../Life.js';

/** The name of each enchantment, for the screen. No rule reads it. */
export type Effect = 'taunt' | 'charge' | 'lifesteal' | 'leadership' | 'blessing';

/**
 * What a minion is worth in a fight. Traits never change: a minion that gains an effect gets new ones.
 *
 * @pattern Decorator Component
 * The questions that the rules ask of a minion, whatever keywords and buffs it has gathered.
 */
export interface Traits {
  readonly maxHealth: number;

  attack(): number;

  /** The attack that it lends to its allies. */
  aura(): number;

  mustBeAttackedFirst(): boolean;
  waitsOnArrival(): boolean;

  /** Called each time it has dealt damage, with the life of its own hero. */
  afterDealing(damage: number, hero: Life): void;

  /** From the innermost to the outermost. */
  effects(): readonly Effect[];
}
