import type { CardName, HeroName, MinionName, SpellName } from '../../../model/hearthstone/names.js';
import type { Effect } from '../../../model/hearthstone/traits/Traits.js';
import { translated } from '../../core/Language.js';

/** What is written on the cards. */
const french = {
  heroes: { mage: 'Mage', paladin: 'Paladin', warrior: 'Guerrier' } satisfies Record<HeroName, string>,
  powers: {
    mage: { name: 'Boule de feu', text: '1 dégât à une cible' },
    paladin: { name: 'Renfort', text: 'invoque une Recrue 1/1' },
    warrior: { name: 'Armure', text: "+2 d'armure" },
  } satisfies Record<HeroName, Readonly<{ name: string; text: string }>>,
  names: {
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
  } satisfies Record<CardName | MinionName, string>,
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
  spells: {
    'mirror-image': 'deux Images 0/2 avec Provocation',
    'arcane-explosion': '1 dégât aux serviteurs ennemis',
    polymorph: 'change un serviteur en Mouton 1/1',
    'blessing-of-might': "+3 d'attaque à un serviteur",
    consecration: '2 dégâts à tous les ennemis',
    whirlwind: '1 dégât à tous les serviteurs',
    'shield-block': "+5 d'armure, pioche une carte",
  } satisfies Record<SpellName, string>,
  /** `mark` stands for the name on a crowded field. */
  effects: {
    taunt: {
      name: 'Provocation',
      mark: 'P',
      text: "Il faut l'attaquer avant le héros et les autres serviteurs.",
    },
    charge: { name: 'Charge', mark: 'C', text: 'Peut attaquer dès son arrivée.' },
    lifesteal: {
      name: 'Vol de vie',
      mark: 'V',
      text: "Rend à son héros autant de PV qu'il inflige de dégâts.",
    },
    leadership: {
      name: 'Aura +1',
      mark: 'A',
      text: "Tant qu'il vit, les serviteurs alliés ont +1 d'attaque.",
    },
    blessing: { name: 'Béni', mark: 'B', text: "Gagne 3 d'attaque à chaque Bénédiction de puissance." },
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
