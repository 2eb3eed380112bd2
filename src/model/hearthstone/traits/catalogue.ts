import type { MinionName } from '../names.js';
import { Charge } from './Charge.js';
import { Leadership } from './Leadership.js';
import { Lifesteal } from './Lifesteal.js';
import { PrintedTraits } from './PrintedTraits.js';
import { Taunt } from './Taunt.js';
import type { Traits } from './Traits.js';

/** Each minion is its attack and its health, wrapped in its keywords. Traits never change, so minions share them. */
const TRAITS: Readonly<Record<MinionName, Traits>> = {
  'stonetusk-boar': new PrintedTraits(1, 1),
  'goldshire-footman': new Taunt(new PrintedTraits(1, 2)),
  wolfrider: new Charge(new PrintedTraits(3, 1)),
  'raid-leader': new Leadership(new PrintedTraits(2, 2)),
  'chillwind-yeti': new PrintedTraits(4, 5),
  'chillblade-champion': new Lifesteal(new Charge(new PrintedTraits(3, 2))),
  'public-defender': new Taunt(new PrintedTraits(0, 7)),
  'silver-hand-recruit': new PrintedTraits(1, 1),
  'mirror-image': new Taunt(new PrintedTraits(0, 2)),
  sheep: new PrintedTraits(1, 1),
};

/** The traits with which a minion arrives. */
export function traitsOf(name: MinionName): Traits {
  return TRAITS[name];
}
