import type { Side } from '../Side.js';
import type { Position } from './Position.js';

/** The damage that is expected from cards and powers, on top of that of a field. */
const SURPRISE = 2;

/** Beyond this share of a hero's life, more damage changes nothing. */
const OVERKILL = 1.5;

export const SIGNS = [
  'always',
  'maxMana',
  'enemyHand',
  'pressure',
  'danger',
  'ownLife',
  'ownMinions',
  'ownHealth',
  'ownStamina',
  'ownAttack',
  'ownAura',
  'ownTaunts',
  'enemyLife',
  'enemyMinions',
  'enemyHealth',
  'enemyStamina',
  'enemyAttack',
  'enemyAura',
] as const;

export type Sign = (typeof SIGNS)[number];

type Army = Readonly<Record<'attack' | 'health' | 'stamina' | 'aura' | 'taunts' | 'wall', number>>;

/** What the expert looks at in a position, besides its hand. A square root makes a point dearer when there are few. */
export function signsOf({ ally, enemy }: Position): Record<Sign, number> {
  const [ours, theirs] = [armyOf(ally), armyOf(enemy)];
  return {
    always: 1,
    maxMana: ally.maxMana,
    enemyHand: enemy.handSize,
    pressure: threat(ours, theirs, lifeOf(enemy)),
    danger: threat(theirs, ours, lifeOf(ally)),
    ownLife: Math.sqrt(lifeOf(ally)),
    ownMinions: ally.field.length,
    ownHealth: ours.health,
    ownStamina: ours.stamina,
    ownAttack: Math.sqrt(ours.attack + 1),
    ownAura: ours.aura,
    ownTaunts: ours.taunts,
    enemyLife: Math.sqrt(lifeOf(enemy)),
    enemyMinions: enemy.field.length,
    enemyHealth: theirs.health,
    enemyStamina: theirs.stamina,
    enemyAttack: Math.sqrt(theirs.attack + 1),
    enemyAura: theirs.aura,
  };
}

function lifeOf({ health, armour }: Side): number {
  return Math.max(0, health + armour);
}

/** The share of a hero's life that the next attack may take, once it is through the Taunts. */
function threat(attackers: Army, defenders: Army, life: number): number {
  const damage = Math.max(0, attackers.attack + SURPRISE - defenders.wall);
  return Math.min(OVERKILL, damage / (life + 1));
}

function armyOf({ field }: Side): Army {
  const army = { attack: 0, health: 0, stamina: 0, aura: 0, taunts: 0, wall: 0 };
  for (const minion of field) {
    const { attack, health, aura } = minion;
    army.attack += attack;
    army.health += health;
    // Attack and health are worth more together than apart: a minion that lasts strikes more often.
    army.stamina += Math.sqrt(attack * health);
    army.aura += aura;
    if (minion.mustBeAttackedFirst()) {
      army.taunts++;
      army.wall += health;
    }
  }
  return army;
}
