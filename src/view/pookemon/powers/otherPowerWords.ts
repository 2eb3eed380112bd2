import type { OtherPowerName } from '../../../model/pookemon/powers/others/otherPowers.js';
import type { PowerWords } from './PowerGlossary.js';

export const OTHER_POWER_WORDS: Readonly<Record<OtherPowerName, PowerWords>> = {
  'war-fervour': { name: 'Ferveur guerrière', rule: "Les attaques d'un allié infligent 10 dégâts de plus." },
  fear: { name: 'Peur', rule: "Les attaques d'un ennemi infligent 10 dégâts de moins." },
  intimidation: {
    name: 'Intimidation',
    rule: 'Un ennemi inflige moitié moins de dégâts à son prochain tour.',
  },
  'full-heal': { name: 'Soin total', rule: 'Un allié retrouve tous ses PV.' },
  'area-heal': { name: 'Soin de zone', rule: 'Chaque allié regagne 10 PV.' },
  'lasting-heal': {
    name: 'Soin permanent',
    rule: 'Un allié regagne 10 PV au début de chacun de ses tours.',
  },
  'lead-affinity': {
    name: 'Affinité Plomb',
    rule: "L'affinité d'un ennemi devient le Plomb, que toutes les autres battent.",
  },
  immunity: {
    name: 'Immunité',
    rule: 'Choisissez un ennemi, puis un allié : le premier ne pourra plus attaquer le second.',
  },
  'deja-vu': {
    name: 'Déjà-vu',
    rule: "Un allié joue deux fois ce tour : deux attaques, et deux usages d'un pouvoir utilisable à chaque tour.",
  },
  block: {
    name: 'Blocage',
    rule: 'Un ennemi ne peut ni attaquer ni utiliser son pouvoir à son prochain tour.',
  },
  usurpation: {
    name: 'Usurpation',
    rule: "L'utilisateur prend le pouvoir, même épuisé, d'un allié ou d'un ennemi. Il pourra s'en servir à son prochain tour.",
  },
  regeneration: {
    name: 'Régénération',
    rule: "Un autre allié retrouve son pouvoir épuisé. Il ne peut toujours s'en servir qu'une fois par tour.",
  },
  necromancy: {
    name: 'Nécromancie',
    rule: "L'utilisateur est éliminé. Un Pokémon de sa défausse prend sa place avec tous ses PV, et peut jouer aussitôt.",
  },
  manipulation: {
    name: 'Manipulation',
    rule: 'Remettez des cartes de votre main dans la pioche, mélangez, et piochez-en autant.',
  },
  cheat: {
    name: 'Triche',
    rule: 'Remettez des cartes de votre main dans la pioche, choisissez-en autant dans la pioche, et mélangez.',
  },
  confusion: {
    name: 'Confusion',
    rule: "L'adversaire remet sa main dans sa pioche, mélange, et pioche 5 cartes.",
  },
};
