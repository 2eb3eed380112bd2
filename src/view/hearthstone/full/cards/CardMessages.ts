import type { CardName, MinionName } from '../../../../model/hearthstone/names.js';
import type { Effect } from '../../../../model/hearthstone/traits/Traits.js';
import { translated } from '../../../core/Language.js';
import { CARD_WORDS, EFFECT_WORDS, HERO_WORDS, POWER_WORDS, SPELL_WORDS } from '../../words.js';

/** What is written on the cards. */
const french = {
  heroes: HERO_WORDS,
  powers: POWER_WORDS,
  names: CARD_WORDS,

  /** One word of each name, so that it can be typed too. */
  shortNames: {
    'stonetusk-boar': 'Sanglier',
    'goldshire-footman': 'Soldat',
    wolfrider: 'Loup',
    'raid-leader': 'Chef',
    'chillwind-yeti': 'Yéti',
    'mirror-image': 'Image',
    'arcane-explosion': 'Explosion',
    polymorph: 'Métamorphose',
    'chillblade-champion': 'Champion',
    'blessing-of-might': 'Bénédiction',
    consecration: 'Consécration',
    whirlwind: 'Tourbillon',
    'public-defender': 'Avocat',
    'shield-block': 'Blocage',
    'silver-hand-recruit': 'Recrue',
    sheep: 'Mouton',
  } satisfies Record<CardName | MinionName, string>,
  spells: SPELL_WORDS,

  /** `mark` stands for the name on a crowded field. */
  effects: {
    taunt: {
      name: EFFECT_WORDS.taunt,
      mark: 'P',
      text: "Il faut l'attaquer avant le héros et les autres serviteurs.",
    },
    charge: { name: EFFECT_WORDS.charge, mark: 'C', text: 'Peut attaquer dès son arrivée.' },
    lifesteal: {
      name: EFFECT_WORDS.lifesteal,
      mark: 'V',
      text: "Rend à son héros autant de PV qu'il inflige de dégâts.",
    },
    leadership: {
      name: EFFECT_WORDS.leadership,
      mark: 'A',
      text: "Tant qu'il vit, les serviteurs alliés ont +1 d'attaque.",
    },
    blessing: {
      name: EFFECT_WORDS.blessing,
      mark: 'B',
      text: "Gagne 3 d'attaque à chaque Bénédiction de puissance.",
    },
  } satisfies Record<Effect, Readonly<{ name: string; mark: string; text: string }>>,
};

export type CardMessages = Readonly<typeof french>;

const english: CardMessages = {
  heroes: { mage: 'Mage', paladin: 'Paladin', warrior: 'Warrior' },
  powers: {
    mage: { name: 'Fireball', text: '1 damage to a target' },
    paladin: { name: 'Reinforce', text: 'summons a 1/1 Recruit' },
    warrior: { name: 'Armour Up', text: '+2 armour' },
  },
  names: {
    'stonetusk-boar': 'Stonetusk Boar',
    'goldshire-footman': 'Goldshire Footman',
    wolfrider: 'Wolfrider',
    'raid-leader': 'Raid Leader',
    'chillwind-yeti': 'Chillwind Yeti',
    'mirror-image': 'Mirror Image',
    'arcane-explosion': 'Arcane Explosion',
    polymorph: 'Polymorph',
    'chillblade-champion': 'Chillblade Champion',
    'blessing-of-might': 'Blessing of Might',
    consecration: 'Consecration',
    whirlwind: 'Whirlwind',
    'public-defender': 'Public Defender',
    'shield-block': 'Shield Block',
    'silver-hand-recruit': 'Silver Hand Recruit',
    sheep: 'Sheep',
  },
  shortNames: {
    'stonetusk-boar': 'Boar',
    'goldshire-footman': 'Footman',
    wolfrider: 'Wolf',
    'raid-leader': 'Leader',
    'chillwind-yeti': 'Yeti',
    'mirror-image': 'Image',
    'arcane-explosion': 'Explosion',
    polymorph: 'Polymorph',
    'chillblade-champion': 'Champion',
    'blessing-of-might': 'Blessing',
    consecration: 'Consecration',
    whirlwind: 'Whirlwind',
    'public-defender': 'Defender',
    'shield-block': 'Block',
    'silver-hand-recruit': 'Recruit',
    sheep: 'Sheep',
  },
  spells: {
    'mirror-image': 'two 0/2 Images with Taunt',
    'arcane-explosion': '1 damage to enemy minions',
    polymorph: 'turns a minion into a 1/1 Sheep',
    'blessing-of-might': '+3 attack to a minion',
    consecration: '2 damage to all enemies',
    whirlwind: '1 damage to all minions',
    'shield-block': '+5 armour, draws a card',
  },
  effects: {
    taunt: { name: 'Taunt', mark: 'T', text: 'Must be attacked before the hero and the other minions.' },
    charge: { name: 'Charge', mark: 'C', text: 'Can attack as soon as it arrives.' },
    lifesteal: {
      name: 'Lifesteal',
      mark: 'L',
      text: 'Damage that it deals heals its hero by the same amount.',
    },
    leadership: { name: 'Aura +1', mark: 'A', text: 'While it lives, allied minions have +1 attack.' },
    blessing: { name: 'Blessed', mark: 'B', text: 'Has +3 attack for each Blessing of Might.' },
  },
};

export const CARD_MESSAGES = translated<CardMessages>({ fr: french, en: english });
