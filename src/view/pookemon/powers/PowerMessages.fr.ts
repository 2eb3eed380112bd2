import type { PowerMessages } from './PowerMessages.js';

export const french: PowerMessages = {
  powers: {
    resistance: {
      name: 'Résistance',
      rule: 'Un allié subit 10 dégâts de moins à chaque attaque.',
      outcome: '−10 dégâts subis',
    },
    'war-fervour': {
      name: 'Ferveur guerrière',
      label: 'Ferveur',
      rule: "Les attaques d'un allié infligent 10 dégâts de plus.",
      outcome: '+10 dégâts infligés',
    },
    fear: {
      name: 'Peur',
      rule: "Les attaques d'un ennemi infligent 10 dégâts de moins.",
      outcome: '−10 dégâts infligés',
    },
    berserk: {
      name: 'Berserk',
      rule: "L'attaque d'un allié est doublée pendant ce tour.",
      outcome: 'attaque doublée ce tour',
    },
    intimidation: {
      name: 'Intimidation',
      rule: 'Un ennemi inflige moitié moins de dégâts à son prochain tour.',
      outcome: 'dégâts divisés par 2',
    },
    'full-heal': { name: 'Soin total', rule: 'Un allié retrouve tous ses PV.' },
    'simple-heal': { name: 'Soin simple', rule: 'Un allié regagne 30 PV.' },
    'area-heal': { name: 'Soin de zone', rule: 'Chaque allié regagne 10 PV.' },
    'lasting-heal': {
      name: 'Soin permanent',
      label: 'Soin perm.',
      rule: 'Un allié regagne 10 PV au début de chacun de ses tours.',
      outcome: '+10 PV par tour',
    },
    poisoning: {
      name: 'Empoisonnement',
      label: 'Empoisonn.',
      rule: "Un ennemi perd 10 PV au début de chacun de ses tours. Ce n'est pas une attaque : rien ne l'en protège.",
      outcome: '−10 PV par tour',
    },
    kamikaze: {
      name: 'Kamikaze',
      rule: "L'utilisateur et un ennemi sont tous deux éliminés.",
      outcome: 'tous deux KO',
    },
    'ether-affinity': {
      name: 'Affinité Ether',
      label: 'Ether',
      rule: "L'affinité d'un allié devient l'Ether, qui bat toutes les autres.",
      outcome: 'il a tous les avantages',
    },
    'lead-affinity': {
      name: 'Affinité Plomb',
      label: 'Plomb',
      rule: "L'affinité d'un ennemi devient le Plomb, que toutes les autres battent.",
      outcome: 'tout élément le bat',
    },
    protection: {
      name: 'Protection',
      rule: "Un allié ne peut pas être attaqué au prochain tour adverse. Les pouvoirs l'atteignent toujours.",
      outcome: 'inattaquable un tour',
    },
    immunity: {
      name: 'Immunité',
      rule: 'Choisissez un ennemi, puis un allié : le premier ne pourra plus attaquer le second.',
      outcome: 'attaque interdite',
    },
    'deja-vu': {
      name: 'Déjà-vu',
      rule: "Un allié joue deux fois ce tour : deux attaques, et deux usages d'un pouvoir utilisable à chaque tour.",
      outcome: 'il joue deux fois',
    },
    block: {
      name: 'Blocage',
      rule: 'Un ennemi ne peut ni attaquer ni utiliser son pouvoir à son prochain tour.',
      outcome: 'il passe son prochain tour',
    },
    usurpation: {
      name: 'Usurpation',
      rule: "L'utilisateur prend le pouvoir, même épuisé, d'un allié ou d'un ennemi. Il pourra s'en servir à son prochain tour.",
      outcome: 'il lui prend son pouvoir',
    },
    regeneration: {
      name: 'Régénération',
      rule: "Un autre allié retrouve son pouvoir épuisé. Il ne peut toujours s'en servir qu'une fois par tour.",
      outcome: 'il retrouve son pouvoir',
    },
    necromancy: {
      name: 'Nécromancie',
      rule: "L'utilisateur est éliminé. Un Pokémon de sa défausse prend sa place avec tous ses PV, et peut jouer aussitôt.",
      outcome: 'il lui cède sa place',
    },
    'territory-extension': {
      name: 'Extension du territoire',
      label: 'Extension',
      rule: "Le terrain gagne un quatrième emplacement, qu'une carte de la main peut occuper aussitôt. Il en perd un quand l'utilisateur est éliminé.",
      outcome: 'un emplacement de plus',
    },
    manipulation: {
      name: 'Manipulation',
      rule: 'Remettez des cartes de votre main dans la pioche, mélangez, et piochez-en autant.',
    },
    cheat: {
      name: 'Triche',
      rule: 'Remettez des cartes de votre main dans la pioche, choisissez-en autant dans la pioche, et mélangez.',
      outcome: 'des cartes choisies dans la pioche',
    },
    confusion: {
      name: 'Confusion',
      rule: "L'adversaire remet sa main dans sa pioche, mélange, et pioche 5 cartes.",
      outcome: 'la main adverse retourne dans la pioche',
    },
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
