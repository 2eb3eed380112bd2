import type { FirstPowerName } from '../../../model/pookemon/powers/first/firstPowers.js';
import type { PowerWords } from './PowerGlossary.js';

export const FIRST_POWER_WORDS: Readonly<Record<FirstPowerName, PowerWords>> = {
  resistance: { name: 'Résistance', rule: 'Un allié subit 10 dégâts de moins à chaque attaque.' },
  berserk: { name: 'Berserk', rule: "L'attaque d'un allié est doublée pendant ce tour." },
  'simple-heal': { name: 'Soin simple', rule: 'Un allié regagne 30 PV.' },
  poisoning: {
    name: 'Empoisonnement',
    rule: "Un ennemi perd 10 PV au début de chacun de ses tours. Ce n'est pas une attaque : rien ne l'en protège.",
  },
  kamikaze: { name: 'Kamikaze', rule: "L'utilisateur et un ennemi sont tous deux éliminés." },
  'ether-affinity': {
    name: 'Affinité Ether',
    rule: "L'affinité d'un allié devient l'Ether, qui bat toutes les autres.",
  },
  protection: {
    name: 'Protection',
    rule: "Un allié ne peut pas être attaqué au prochain tour adverse. Les pouvoirs l'atteignent toujours.",
  },
  'territory-extension': {
    name: 'Extension du territoire',
    rule: "Le terrain gagne un emplacement de plus, qu'une carte de la main peut occuper aussitôt. Il en perd un quand l'utilisateur est éliminé.",
  },
};
