import { AreaHealPower } from './kinds/AreaHealPower.js';
import { BerserkPower } from './kinds/BerserkPower.js';
import { BlockPower } from './kinds/BlockPower.js';
import { CheatPower } from './kinds/CheatPower.js';
import { ConfusionPower } from './kinds/ConfusionPower.js';
import { DejaVuPower } from './kinds/DejaVuPower.js';
import { EtherAffinityPower } from './kinds/EtherAffinityPower.js';
import { FearPower } from './kinds/FearPower.js';
import { FullHealPower } from './kinds/FullHealPower.js';
import { ImmunityPower } from './kinds/ImmunityPower.js';
import { IntimidationPower } from './kinds/IntimidationPower.js';
import { KamikazePower } from './kinds/KamikazePower.js';
import { LastingHealPower } from './kinds/LastingHealPower.js';
import { LeadAffinityPower } from './kinds/LeadAffinityPower.js';
import { ManipulationPower } from './kinds/ManipulationPower.js';
import { NecromancyPower } from './kinds/NecromancyPower.js';
import { PoisoningPower } from './kinds/PoisoningPower.js';
import { ProtectionPower } from './kinds/ProtectionPower.js';
import { RegenerationPower } from './kinds/RegenerationPower.js';
import { ResistancePower } from './kinds/ResistancePower.js';
import { SimpleHealPower } from './kinds/SimpleHealPower.js';
import { TerritoryExtensionPower } from './kinds/TerritoryExtensionPower.js';
import { UsurpationPower } from './kinds/UsurpationPower.js';
import { WarFervourPower } from './kinds/WarFervourPower.js';
import type { Power } from './Power.js';

/** Every power, under its name in files and in `--powers`. This is the only place that lists them. */
const POWERS = {
  resistance: new ResistancePower(),
  'war-fervour': new WarFervourPower(),
  fear: new FearPower(),
  berserk: new BerserkPower(),
  intimidation: new IntimidationPower(),
  'full-heal': new FullHealPower(),
  'simple-heal': new SimpleHealPower(),
  'area-heal': new AreaHealPower(),
  'lasting-heal': new LastingHealPower(),
  poisoning: new PoisoningPower(),
  kamikaze: new KamikazePower(),
  'ether-affinity': new EtherAffinityPower(),
  'lead-affinity': new LeadAffinityPower(),
  protection: new ProtectionPower(),
  immunity: new ImmunityPower(),
  'deja-vu': new DejaVuPower(),
  block: new BlockPower(),
  usurpation: new UsurpationPower(),
  regeneration: new RegenerationPower(),
  necromancy: new NecromancyPower(),
  'territory-extension': new TerritoryExtensionPower(),
  manipulation: new ManipulationPower(),
  cheat: new CheatPower(),
  confusion: new ConfusionPower(),
} as const;

export type PowerName = keyof typeof POWERS;

export const POWER_NAMES: readonly PowerName[] = Object.keys(POWERS).filter(isPowerName);

export function isPowerName(name: string): name is PowerName {
  return Object.hasOwn(POWERS, name);
}

export function powerNamed(name: string): Power {
  if (!isPowerName(name)) throw new RangeError(`No power is named "${name}"`);
  return POWERS[name];
}
