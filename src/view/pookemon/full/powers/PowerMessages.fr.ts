import { FIRST_POWER_WORDS } from '../../powers/firstPowerWords.js';
import { OTHER_POWER_WORDS } from '../../powers/otherPowerWords.js';
import type { PowerMessages } from './PowerMessages.js';

const WORDS = { ...FIRST_POWER_WORDS, ...OTHER_POWER_WORDS };

export const french: PowerMessages = {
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
