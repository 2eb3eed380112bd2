export const HERO_NAMES = ['mage', 'paladin', 'warrior'] as const;

export type HeroName = (typeof HERO_NAMES)[number];

/** The minions that every hero can draw. */
export const COMMON_CARDS = [
  'stonetusk-boar',
  'goldshire-footman',
  'wolfrider',
  'raid-leader',
  'chillwind-yeti',
] as const;

const MINION_CARDS = [...COMMON_CARDS, 'chillblade-champion', 'public-defender'] as const;

export type MinionCardName = (typeof MINION_CARDS)[number];

const SPELLS = [
  'mirror-image',
  'arcane-explosion',
  'polymorph',
  'blessing-of-might',
  'consecration',
  'whirlwind',
  'shield-block',
] as const;

export type SpellName = (typeof SPELLS)[number];

export const CARD_NAMES = [...MINION_CARDS, ...SPELLS] as const;

export type CardName = (typeof CARD_NAMES)[number];

/** The minions that are never drawn, only created. The Mirror Image bears the name of its spell. */
export const TOKENS = ['silver-hand-recruit', 'mirror-image', 'sheep'] as const;

export const MINION_NAMES = [...MINION_CARDS, ...TOKENS] as const;

export type MinionName = (typeof MINION_NAMES)[number];

export function isSpell(name: CardName): name is SpellName {
  return SPELLS.some((spell) => spell === name);
}
