import type { PlantName } from '../../../model/pvz/names.js';
import { element, button } from '../../core/realtime/page/element.js';
import { PLANTS } from '../canvas/art/plants.js';
import { FRESH } from '../canvas/garden/sprites.js';
import { portrait } from '../canvas/portraits.js';

/** Gives a name to what shows only a picture. */
export function named<Made extends HTMLElement>(name: string, made: Made): Made {
  made.ariaLabel = made.title = name;
  return made;
}

export function seedPacket(plant: PlantName, cost: number, press: () => unknown): HTMLButtonElement {
  return button('packet', press, portrait(PLANTS[plant](FRESH)), element('b', '', String(cost)));
}
