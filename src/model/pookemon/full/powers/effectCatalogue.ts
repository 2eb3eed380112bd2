import type { Effect } from '../../powers/effects/Effect.js';
import { BerserkEffect } from '../../powers/first/BerserkEffect.js';
import { EtherEffect } from '../../powers/first/EtherEffect.js';
import { PoisonEffect } from '../../powers/first/PoisonEffect.js';
import { ProtectionEffect } from '../../powers/first/ProtectionEffect.js';
import { ResistanceEffect } from '../../powers/first/ResistanceEffect.js';
import { TerritoryEffect } from '../../powers/first/TerritoryEffect.js';
import { BlockEffect } from '../../powers/others/BlockEffect.js';
import { DejaVuEffect } from '../../powers/others/DejaVuEffect.js';
import { FearEffect } from '../../powers/others/FearEffect.js';
import { FervourEffect } from '../../powers/others/FervourEffect.js';
import { HealingEffect } from '../../powers/others/HealingEffect.js';
import { ImmunityEffect } from '../../powers/others/ImmunityEffect.js';
import { IntimidationEffect } from '../../powers/others/IntimidationEffect.js';
import { LeadEffect } from '../../powers/others/LeadEffect.js';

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

const NAME_OF = new Map<unknown, EffectName>(EFFECT_NAMES.map((name) => [EFFECTS[name], name]));

export function effectNameOf(effect: Effect): EffectName {
  const name = NAME_OF.get(effect.constructor);
  if (name === undefined) throw new RangeError(`${effect.constructor.name} is not in EFFECTS`);
  return name;
}
