import type { CardName, HeroName } from '../names.js';
import type { Sign } from './signs.js';

/**
 * The ways to judge a position:
 * - `control` wants the stronger field, then the enemy hero's life;
 * - `develop` counts in the first turns, and wants minions on the field;
 * - `attack` counts when the enemy hero is within reach, and wants its life;
 * - `hold` counts in a long game, and wants to stay alive and to keep cards for a comeback.
 */
export type Stance = 'control' | 'develop' | 'attack' | 'hold';

/** The Warrior has the weakest cards: it cannot count on ruling the field, and must pick its moment. */
export const STANCES: Readonly<Record<HeroName, readonly Stance[]>> = {
  mage: ['control'],
  paladin: ['control'],
  warrior: ['develop', 'attack', 'hold'],
};

/** A stance that is left out has no opinion. */
type Worth = Readonly<Partial<Record<Stance, number>>>;

// These figures are the expert's opinions, fitted together on simulated games against `random`. None is a rule.

/** The first three do not change during a turn: they only say which stance suits the moment. */
export const SIGN_WORTH: Readonly<Record<Sign, Worth>> = {
  always: { develop: 6.29, attack: 6.61, hold: 1.15 },
  maxMana: { develop: -1.45, attack: -0.55, hold: -0.27 },
  enemyHand: { develop: 0.34, attack: -0.59, hold: -0.76 },
  ownLife: { control: 0.4, develop: 0.2, attack: 0.22, hold: 0.74 },
  enemyLife: { control: -1.85, develop: -1.29, attack: -1.81, hold: -0.82 },
  pressure: { control: 2.97, develop: 1.62, attack: 1.84, hold: -1.72 },
  danger: { control: -6.39, develop: -3.93, attack: -4.15, hold: -4.24 },
  ownMinions: { control: 0.27, develop: -0.39, attack: -0.24, hold: -0.07 },
  ownHealth: { control: 0.98, develop: 0.37, attack: 0.18, hold: -0.03 },
  ownStamina: { control: 0.88, develop: 0.52, attack: 0.71, hold: 0.63 },
  ownAttack: { control: -0.32, develop: 1.2, attack: 1.53, hold: -0.07 },
  ownAura: { control: 0.06, develop: 1.42, attack: 0.02, hold: -0.1 },
  ownTaunts: { control: 0.14, develop: 0.54, attack: -0.42, hold: -0.19 },
  enemyMinions: { control: -0.29, develop: 0.23, attack: -0.44, hold: 0.14 },
  enemyHealth: { control: -0.38, develop: -0.17, attack: 0.02, hold: -0.24 },
  enemyStamina: { control: -0.92, develop: -0.4, attack: -0.38, hold: -0.22 },
  enemyAttack: { control: -1.39, develop: -1.56, attack: -1.04, hold: 0.17 },
  enemyAura: { control: -0.63, develop: -1.99, attack: 0.4, hold: -0.66 },
};

/** What a card must gain to be worth playing now. Without this, a Consecration would be spent on a single Boar. */
export const CARD_WORTH: Readonly<Record<CardName, Worth>> = {
  'stonetusk-boar': { control: 0.7, develop: 0.24, attack: -0.23, hold: -0.08 },
  'goldshire-footman': { control: -0.82, develop: 0.36, attack: 0.52, hold: 0.57 },
  wolfrider: { control: 2.56, develop: 0.77, attack: 1.2, hold: 1.22 },
  'raid-leader': { control: 1.45, develop: 1.87, attack: 0.97, hold: 1.35 },
  'chillwind-yeti': { control: 1.53, develop: 1.11, attack: 1.9, hold: 0.79 },
  'mirror-image': { control: 2.35 },
  'arcane-explosion': { control: 3.48 },
  polymorph: { control: 1.98 },
  'chillblade-champion': { control: 1.71 },
  'blessing-of-might': { control: 0.98 },
  consecration: { control: 3.57 },
  whirlwind: { develop: 0.86, attack: 1.4, hold: 1.8 },
  'public-defender': { develop: 0.78, attack: -0.02, hold: 1.39 },
  'shield-block': { develop: -0.1, attack: 0.34, hold: 0.31 },
};
