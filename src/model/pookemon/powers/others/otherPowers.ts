import { AreaHealPower } from './AreaHealPower.js';
import { BlockPower } from './BlockPower.js';
import { CheatPower } from './CheatPower.js';
import { ConfusionPower } from './ConfusionPower.js';
import { DejaVuPower } from './DejaVuPower.js';
import { FearPower } from './FearPower.js';
import { FullHealPower } from './FullHealPower.js';
import { ImmunityPower } from './ImmunityPower.js';
import { IntimidationPower } from './IntimidationPower.js';
import { LastingHealPower } from './LastingHealPower.js';
import { LeadAffinityPower } from './LeadAffinityPower.js';
import { ManipulationPower } from './ManipulationPower.js';
import { NecromancyPower } from './NecromancyPower.js';
import { RegenerationPower } from './RegenerationPower.js';
import { UsurpationPower } from './UsurpationPower.js';
import { WarFervourPower } from './WarFervourPower.js';

/** The sixteen other powers that the subject offers. */
export const OTHER_POWERS = [
  new WarFervourPower(),
  new FearPower(),
  new IntimidationPower(),
  new FullHealPower(),
  new AreaHealPower(),
  new LastingHealPower(),
  new LeadAffinityPower(),
  new ImmunityPower(),
  new DejaVuPower(),
  new BlockPower(),
  new UsurpationPower(),
  new RegenerationPower(),
  new NecromancyPower(),
  new ManipulationPower(),
  new CheatPower(),
  new ConfusionPower(),
] as const;

/** The `name` of any of them: the view does not compile until it has words for each. */
export type OtherPowerName = (typeof OTHER_POWERS)[number]['name'];
