import { TICKS_PER_SECOND } from '../../model/pvz/figures.js';
import type { Refusal } from '../../model/pvz/Refusal.js';

const NAMES: Readonly<Record<string, string>> = {
  peashooter: 'Pisto-pois',
  sunflower: 'Tournesol',
  'cherry-bomb': 'Bombe cerise',
  'wall-nut': 'Noix',
  'potato-mine': 'Mine patate',
  'snow-pea': 'Pisto-gel',
  chomper: 'Plante carnivore',
  repeater: 'Double pisto-pois',
  normal: 'Zombie',
  flag: 'Porte-drapeau',
  conehead: 'Zombie à cône',
  buckethead: 'Zombie à seau',
  shovel: 'Pelle',
};

export function nameOf(thing: string): string {
  return NAMES[thing] ?? thing;
}

export function describeRefusal(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'not-now':
      return "Ce n'est pas le moment.";
    case 'unknown-name':
      return "Cette plante n'existe pas.";
    case 'already-picked':
      return `${nameOf(refusal.plant)} : ce sachet est déjà pris.`;
    case 'not-picked':
      return `${nameOf(refusal.plant)} : ce sachet n'a pas été pris.`;
    case 'no-free-slot':
      return `Il n'y a plus de place : ${refusal.slots} au plus.`;
    case 'nothing-picked':
      return 'Choisissez au moins une plante.';
    case 'recharging':
      return `${nameOf(refusal.plant)} : prêt dans ${Math.ceil(refusal.ticksLeft / TICKS_PER_SECOND)} s.`;
    case 'not-enough-sun':
      return `${nameOf(refusal.plant)} : il manque ${refusal.missing} de soleil.`;
    case 'off-the-lawn':
      return "C'est hors du jardin.";
    case 'occupied':
      return 'Cette case est occupée.';
    case 'nothing-to-shovel':
      return "Il n'y a rien à déterrer ici.";
    case 'nothing-to-collect':
      return 'Ce soleil a disparu.';
  }
}
