import type { ReadonlyMinion } from '../minions/ReadonlyMinion.js';
import type { CardName } from '../names.js';
import type { Side } from '../Side.js';
import type { Position } from './Position.js';

// These figures are the expert's opinions, tuned by simulation. None is a rule.
const WORTH = {
  ownLife: 2,
  enemyLife: 9.3,
  enemyField: 1.1,
  attack: 0.7,
  health: 0.5,
  stamina: 1.5,
  aura: 0.9,
  taunt: 1.3,
  mana: 0.7,
  readyAttack: 0.9,
} as const;

/** What a card must gain to be worth playing now. Without this, a Consecration would be spent on a single Boar. */
const WORTH_IN_HAND: Readonly<Partial<Record<CardName, number>>> = {
  'arcane-explosion': 2.9,
  polymorph: 3.2,
  'blessing-of-might': 2,
  consecration: 6.2,
  whirlwind: 4.3,
  'shield-block': -3,
};

/** How good it would be to end the turn here. Only differences mean anything. */
export function appraise({ ally, enemy, hand }: Position): number {
  const heroes = WORTH.ownLife * worthOfLife(ally) - WORTH.enemyLife * worthOfLife(enemy);
  const fields = worthOfField(ally) - WORTH.enemyField * worthOfField(enemy);
  return hand.reduce((sum, { name }) => sum + (WORTH_IN_HAND[name] ?? 0), heroes + fields);
}

/** What the rest of the turn may still bring. */
export function prospects(position: Position): number {
  return WORTH.mana * position.ally.mana + WORTH.readyAttack * position.readyAttack();
}

/** The square root makes a point of life dearer as fewer are left. */
function worthOfLife({ health, armour }: Side): number {
  return Math.sqrt(health + armour);
}

function worthOfField({ field }: Side): number {
  return field.reduce((sum, minion) => sum + worthOfMinion(minion), 0);
}

/** Attack and health are worth more together than apart: a minion that lasts strikes more often. */
function worthOfMinion(minion: ReadonlyMinion): number {
  const { attack, health, aura } = minion;
  const body = WORTH.attack * attack + WORTH.health * health + WORTH.stamina * Math.sqrt(attack * health);
  return body + WORTH.aura * aura + (minion.mustBeAttackedFirst() ? WORTH.taunt : 0);
}
