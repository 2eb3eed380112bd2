import type { ReadonlyMinion } from '../../../minions/ReadonlyMinion.js';
import type { CardName } from '../../../names.js';
import type { Side } from '../../Side.js';
import type { Position } from './Position.js';
import type { Weights } from './Weights.js';

const AREA_SPELLS: readonly CardName[] = ['arcane-explosion', 'consecration', 'whirlwind'];

/** The damage that is expected from cards and powers, on top of that of a field. */
const DAMAGE_FROM_HAND = 2;

/** Beyond this share of a hero's life, more damage changes nothing. */
const MAX_THREAT = 1.5;

export type Features = Readonly<Record<Exclude<keyof Weights, 'start'>, number>>;

/** What `expert` measures in a position. A square root makes each point count more when there are few. */
export function featuresOf({ ally, enemy, hand }: Position): Features {
  const ownStrength = total(ally, strengthOf);
  const enemyStrength = total(enemy, strengthOf);
  const areaSpells = hand.filter(({ name }) => AREA_SPELLS.includes(name)).length;
  return {
    // The heroes.
    ownLife: Math.sqrt(lifeOf(ally)),
    enemyLife: Math.sqrt(lifeOf(enemy)),
    pressure: threat(ally, enemy),
    danger: threat(enemy, ally),

    // The fields.
    ownStrength,
    ownHealth: total(ally, ({ health }) => health),
    enemyStrength,
    enemyHealth: total(enemy, ({ health }) => health),
    enemyAttack: Math.sqrt(1 + total(enemy, ({ attack }) => attack)),
    lead: Math.max(0, ownStrength - enemyStrength),

    // What makes a field look better than it is: an aura dies with its leader, and a Taunt is hit first.
    ownAuras: total(ally, ({ aura }) => aura),
    ownTaunts: total(ally, tauntHealthOf),

    // The hand. A card is only played if it brings more than it is worth there.
    cards: hand.length,
    cardCosts: hand.reduce((sum, { cost }) => sum + cost, 0),
    areaSpells,
    areaTargets: areaSpells > 0 ? total(enemy, fragileAttackOf) - total(ally, fragileAttackOf) : 0,

    // How late it is.
    maxMana: ally.maxMana,
  };
}

function lifeOf({ health, armour }: Side): number {
  return health + armour;
}

/** The share of the defender's life that the next attack may take, once it is through the Taunts. */
function threat(attacker: Side, defender: Side): number {
  const damage = total(attacker, ({ attack }) => attack) + DAMAGE_FROM_HAND - total(defender, tauntHealthOf);
  return Math.min(MAX_THREAT, Math.max(0, damage) / (lifeOf(defender) + 1));
}

function total({ field }: Side, measure: (minion: ReadonlyMinion) => number): number {
  return field.reduce((sum, minion) => sum + measure(minion), 0);
}

/** Attack and health are worth more together than apart: a minion that lasts strikes more often. */
function strengthOf({ attack, health }: ReadonlyMinion): number {
  return Math.sqrt(attack * health);
}

function tauntHealthOf(minion: ReadonlyMinion): number {
  return minion.mustBeAttackedFirst() ? minion.health : 0;
}

/** The attack that one point of damage would remove. */
function fragileAttackOf({ attack, health }: ReadonlyMinion): number {
  return health === 1 ? attack : 0;
}
