import type { ServiceIdentifier } from 'inversify';

/**
 * A way of judging positions:
 * - `control` wants the stronger field, and minds its own life only when that is in danger;
 * - `attack` wants the enemy hero's life;
 * - `hold` wants to stay alive, and keeps its area spells until they can turn the game.
 */
export type Stance = 'control' | 'attack' | 'hold';

/** Fitted on games against `random`: `bench/hearthstone/tune.ts` looks for better ones. None is a rule. */
export const TUNED_WEIGHTS = {
  ownLife: { control: 0, attack: 1.4, hold: 2.8 },
  enemyLife: { control: -1.9, attack: -3.9, hold: -3.7 },
  pressure: { control: 3.4, attack: 5, hold: 0 },
  danger: { control: -8, attack: -5.9, hold: -7.7 },
  ownStrength: { control: 1.5, attack: 1.55, hold: 1.4 },
  ownHealth: { control: 1, attack: 0.45, hold: 0 },
  enemyStrength: { control: -1.7, attack: -1.35, hold: -0.95 },
  enemyHealth: { control: -0.7, attack: -0.35, hold: -0.35 },
  enemyAttack: { control: -0.6, attack: -1, hold: 0 },
  lead: { control: 0, attack: 0.3, hold: 0.3 },
  ownAuras: { control: 0, attack: -1.2, hold: -1.2 },
  ownTaunts: { control: 0, attack: -0.08, hold: -0.08 },
  cards: { control: 1.8, attack: 0.4, hold: 0.4 },
  cardCosts: { control: 0.45, attack: 1.05, hold: 0.88 },
  areaSpells: { control: 2.4, attack: 2.6, hold: 3.8 },
  areaTargets: { control: 0, attack: 0.27, hold: 0.27 },

  // These two never change during a turn: they keep `hold` from being chosen early in a game.
  maxMana: { control: 0, attack: 0, hold: 0.8 },
  start: { control: 0, attack: 0, hold: -12.8 },
} satisfies Record<string, Record<Stance, number>>;

/** What one point of each feature adds to the score of each stance. `start` is the score before any is counted. */
export type Weights = Readonly<typeof TUNED_WEIGHTS>;

export const WEIGHTS: ServiceIdentifier<Weights> = Symbol.for('HearthstoneWeights');
