// What is written on the cards. The model knows them by their names in `names.ts` alone.
import type { Seat } from '../../model/core/Seat.js';
import type { CardName, HeroName, MinionName, SpellName } from '../../model/hearthstone/names.js';
import type { Effect } from '../../model/hearthstone/traits/Traits.js';

export const HERO_WORDS: Readonly<Record<HeroName, string>> = {
  mage: 'Mage',
  paladin: 'Paladin',
  warrior: 'Guerrier',
};

export const POWER_WORDS: Readonly<Record<HeroName, Readonly<{ name: string; text: string }>>> = {
  mage: { name: 'Boule de feu', text: '1 dégât à une cible' },
  paladin: { name: 'Renfort', text: 'invoque une Recrue 1/1' },
  warrior: { name: 'Armure', text: "+2 d'armure" },
};

export const CARD_WORDS: Readonly<Record<CardName | MinionName, string>> = {
  'stonetusk-boar': 'Sanglier brocheroc',
  'goldshire-footman': "Soldat du comté-de-l'or",
  wolfrider: 'Chevaucheur de loup',
  'raid-leader': 'Chef de raid',
  'chillwind-yeti': 'Yéti noroit',
  'mirror-image': 'Image miroir',
  'arcane-explosion': 'Explosion des arcanes',
  polymorph: 'Métamorphose',
  'chillblade-champion': 'Champion frisselame',
  'blessing-of-might': 'Bénédiction de puissance',
  consecration: 'Consécration',
  whirlwind: 'Tourbillon',
  'public-defender': "Avocat commis d'office",
  'shield-block': 'Maîtrise du blocage',
  'silver-hand-recruit': "Recrue de la Main d'argent",
  sheep: 'Mouton',
};

export const SPELL_WORDS: Readonly<Record<SpellName, string>> = {
  'mirror-image': 'deux Images 0/2 avec Provocation',
  'arcane-explosion': '1 dégât aux serviteurs ennemis',
  polymorph: 'change un serviteur en Mouton 1/1',
  'blessing-of-might': "+3 d'attaque à un serviteur",
  consecration: '2 dégâts à tous les ennemis',
  whirlwind: '1 dégât à tous les serviteurs',
  'shield-block': "+5 d'armure, pioche une carte",
};

export const EFFECT_WORDS: Readonly<Record<Effect, string>> = {
  taunt: 'Provocation',
  charge: 'Charge',
  lifesteal: 'Vol de vie',
  leadership: 'Aura +1',
  blessing: 'Béni',
};

/** The players are counted from 1, and the seats from 0. */
export function playerName(seat: Seat): string {
  return `Joueur ${seat + 1}`;
}
