import { BerserkEffect } from './BerserkEffect.js';
import { BlockEffect } from './BlockEffect.js';
import { DejaVuEffect } from './DejaVuEffect.js';
import { EtherEffect } from './EtherEffect.js';
import { FearEffect } from './FearEffect.js';
import { FervourEffect } from './FervourEffect.js';
import { HealingEffect } from './HealingEffect.js';
import { ImmunityEffect } from './ImmunityEffect.js';
import { IntimidationEffect } from './IntimidationEffect.js';
import { LeadEffect } from './LeadEffect.js';
import { PoisonEffect } from './PoisonEffect.js';
import { ProtectionEffect } from './ProtectionEffect.js';
import { ResistanceEffect } from './ResistanceEffect.js';
import { TerritoryEffect } from './TerritoryEffect.js';
import type { Traits } from './Traits.js';

/** Every effect, under its name in files. */
export const EFFECTS = {
  resistance: ResistanceEffect,
  fervour: FervourEffect,
  fear: FearEffect,
  berserk: BerserkEffect,
  intimidation: IntimidationEffect,
  healing: HealingEffect,
  poison: PoisonEffect,
  ether: EtherEffect,
  lead: LeadEffect,
  protection: ProtectionEffect,
  immunity: ImmunityEffect,
  'deja-vu': DejaVuEffect,
  block: BlockEffect,
  territory: TerritoryEffect,
} as const;

export type EffectName = keyof typeof EFFECTS;

export const EFFECT_NAMES: readonly EffectName[] = Object.keys(EFFECTS).filter(
  (name): name is EffectName => name in EFFECTS,
);

/** An effect as a Pokémon bears it, and as a snapshot records it. */
export type BorneEffect = Readonly<{
  name: EffectName;

  /** It ends with this turn. Without one, it lasts as long as its bearer. */
  lastTurn?: number;

  /** The enemy that it is about. It ends when that one is eliminated. */
  against?: string;
}>;

/** Wraps the traits in each effect, the latest outermost. */
export function decorate(innate: Traits, effects: readonly BorneEffect[]): Traits {
  let traits = innate;
  for (const { name, against } of effects) traits = new EFFECTS[name](traits, against);
  return traits;
}
