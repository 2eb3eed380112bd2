import { isPowerName, type PowerName } from '../../../../model/pookemon/full/powers/catalogue.js';
import type { EffectName } from '../../../../model/pookemon/full/powers/effectCatalogue.js';
import { translated } from '../../../core/Language.js';
import { FIRST_POWER_WORDS } from '../../powers/firstPowerWords.js';
import { OTHER_POWER_WORDS } from '../../powers/otherPowerWords.js';

export type PowerWords = Readonly<{
  name: string;

  /** For the cards, if the name has more than 12 characters. */
  label?: string;
  rule: string;

  /** A few words for the news, unless the events that follow say it all. */
  outcome?: string;
}>;

/** The words of each power and of each effect. Leaving one out is a compile error. */
export interface PowerMessages {
  readonly powers: Readonly<Record<PowerName, PowerWords>>;
  readonly effects: Readonly<Record<EffectName, string>>;
}

const WORDS = { ...FIRST_POWER_WORDS, ...OTHER_POWER_WORDS };

const french: PowerMessages = {
  powers: {
    resistance: { ...WORDS.resistance, outcome: '−10 dégâts subis' },
    'war-fervour': { ...WORDS['war-fervour'], label: 'Ferveur', outcome: '+10 dégâts infligés' },
    fear: { ...WORDS.fear, outcome: '−10 dégâts infligés' },
    berserk: { ...WORDS.berserk, outcome: 'attaque doublée ce tour' },
    intimidation: { ...WORDS.intimidation, outcome: 'dégâts divisés par 2' },
    'full-heal': WORDS['full-heal'],
    'simple-heal': WORDS['simple-heal'],
    'area-heal': WORDS['area-heal'],
    'lasting-heal': { ...WORDS['lasting-heal'], label: 'Soin perm.', outcome: '+10 PV par tour' },
    poisoning: { ...WORDS.poisoning, label: 'Empoisonn.', outcome: '−10 PV par tour' },
    kamikaze: { ...WORDS.kamikaze, outcome: 'tous deux KO' },
    'ether-affinity': { ...WORDS['ether-affinity'], label: 'Ether', outcome: 'il a tous les avantages' },
    'lead-affinity': { ...WORDS['lead-affinity'], label: 'Plomb', outcome: 'tout élément le bat' },
    protection: { ...WORDS.protection, outcome: 'inattaquable un tour' },
    immunity: { ...WORDS.immunity, outcome: 'attaque interdite' },
    'deja-vu': { ...WORDS['deja-vu'], outcome: 'il joue deux fois' },
    block: { ...WORDS.block, outcome: 'il passe son prochain tour' },
    usurpation: { ...WORDS.usurpation, outcome: 'il lui prend son pouvoir' },
    regeneration: { ...WORDS.regeneration, outcome: 'il retrouve son pouvoir' },
    necromancy: { ...WORDS.necromancy, outcome: 'il lui cède sa place' },
    'territory-extension': {
      ...WORDS['territory-extension'],
      label: 'Extension',
      outcome: 'un emplacement de plus',
    },
    manipulation: WORDS.manipulation,
    cheat: { ...WORDS.cheat, outcome: 'des cartes choisies dans la pioche' },
    confusion: { ...WORDS.confusion, outcome: 'la main adverse retourne dans la pioche' },
  },
  effects: {
    resistance: 'Résistance',
    fervour: 'Ferveur',
    fear: 'Peur',
    berserk: 'Berserk',
    intimidation: 'Intimidation',
    healing: 'Soin perm.',
    poison: 'Empoisonné',
    ether: 'Ether',
    lead: 'Plomb',
    protection: 'Protection',
    immunity: 'Immunité',
    'deja-vu': 'Déjà-vu',
    block: 'Blocage',
    territory: 'Territoire',
  },
};

const english: PowerMessages = {
  powers: {
    resistance: {
      name: 'Resistance',
      rule: 'An ally takes 10 less from every attack.',
      outcome: '−10 damage taken',
    },
    'war-fervour': {
      name: 'War Fervour',
      rule: "An ally's attacks deal 10 more.",
      outcome: '+10 damage dealt',
    },
    fear: { name: 'Fear', rule: "An enemy's attacks deal 10 less.", outcome: '−10 damage dealt' },
    berserk: {
      name: 'Berserk',
      rule: "An ally's attack is doubled for this turn.",
      outcome: 'attack doubled this turn',
    },
    intimidation: {
      name: 'Intimidation',
      rule: 'An enemy deals half its damage during its next turn.',
      outcome: 'damage halved for a turn',
    },
    'full-heal': { name: 'Full Heal', rule: 'An ally returns to full health.' },
    'simple-heal': { name: 'Simple Heal', rule: 'An ally regains 30 HP.' },
    'area-heal': { name: 'Area Heal', rule: 'Every ally regains 10 HP.' },
    'lasting-heal': {
      name: 'Lasting Heal',
      rule: 'An ally regains 10 HP at the start of each of its turns.',
      outcome: '+10 HP a turn',
    },
    poisoning: {
      name: 'Poisoning',
      rule: 'An enemy loses 10 HP at the start of each of its turns. This is no attack: nothing shields from it.',
      outcome: '−10 HP a turn',
    },
    kamikaze: { name: 'Kamikaze', rule: 'The user and an enemy are both eliminated.', outcome: 'both KO' },
    'ether-affinity': {
      name: 'Ether Affinity',
      label: 'Ether',
      rule: "An ally's affinity becomes Ether, which beats every other.",
      outcome: 'it beats every element',
    },
    'lead-affinity': {
      name: 'Lead Affinity',
      label: 'Lead',
      rule: "An enemy's affinity becomes Lead, which every other beats.",
      outcome: 'every element beats it',
    },
    protection: {
      name: 'Protection',
      rule: "An ally cannot be attacked during the opponent's next turn. Powers still reach it.",
      outcome: 'safe from attacks for a turn',
    },
    immunity: {
      name: 'Immunity',
      rule: 'Pick an enemy, then an ally: the first can never attack the second.',
      outcome: 'attack forbidden',
    },
    'deja-vu': {
      name: 'Déjà Vu',
      rule: 'An ally plays twice this turn: two attacks, and two uses of an each-turn power.',
      outcome: 'it plays twice',
    },
    block: {
      name: 'Block',
      rule: 'An enemy can neither attack nor use its power during its next turn.',
      outcome: 'it misses its next turn',
    },
    usurpation: {
      name: 'Usurpation',
      rule: 'The user takes the power of an ally or an enemy, even a spent one, and may use it from its next turn.',
      outcome: 'it takes its power',
    },
    regeneration: {
      name: 'Regeneration',
      rule: 'Another ally gets its spent power back. It may still use it only once a turn.',
      outcome: 'it gets its power back',
    },
    necromancy: {
      name: 'Necromancy',
      rule: 'The user is eliminated. A Pokémon of its discard pile takes its slot at full health, and may play at once.',
      outcome: 'it gives up its slot',
    },
    'territory-extension': {
      name: 'Territory Extension',
      label: 'Extension',
      rule: 'The field gains a fourth slot, which a card of the hand may fill at once. It loses one when the user is eliminated.',
      outcome: 'one more slot',
    },
    manipulation: {
      name: 'Manipulation',
      rule: 'Put some cards of your hand into the deck, shuffle, and draw as many.',
    },
    cheat: {
      name: 'Cheat',
      rule: 'Put some cards of your hand into the deck, choose as many from the deck, and shuffle.',
      outcome: 'cards chosen from the deck',
    },
    confusion: {
      name: 'Confusion',
      rule: "The opponent's hand goes into their deck; they shuffle and draw 5.",
      outcome: 'the other hand goes back into its deck',
    },
  },
  effects: {
    resistance: 'Resistance',
    fervour: 'Fervour',
    fear: 'Fear',
    berserk: 'Berserk',
    intimidation: 'Intimidation',
    healing: 'Lasting Heal',
    poison: 'Poison',
    ether: 'Ether',
    lead: 'Lead',
    protection: 'Protection',
    immunity: 'Immunity',
    'deja-vu': 'Déjà Vu',
    block: 'Block',
    territory: 'Territory',
  },
};

export const POWER_MESSAGES = translated<PowerMessages>({ fr: french, en: english });

export function wordsOf(power: string, { powers }: PowerMessages): PowerWords {
  if (!isPowerName(power)) throw new RangeError(`No power is named "${power}"`);
  return powers[power];
}
