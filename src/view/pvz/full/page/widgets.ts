import type { PlantName } from '../../../../model/pvz/full/names.js';
import { element, button } from '../../../core/realtime/page/element.js';
import { PLANTS } from '../canvas/art/plants.js';
import { FRESH } from '../canvas/garden/sprites.js';
import { portrait } from '../canvas/portraits.js';

/** Gives a name to what shows only a picture. */
export function named<Made extends HTMLElement>(name: string, made: Made): Made {
  made.ariaLabel = made.title = name;
  return made;
}

export function seedPacket(plant: PlantName, cost: number, press: () => unknown): HTMLButtonElement {
  return button('packet', [portrait(PLANTS[plant](FRESH)), element('b', '', String(cost))], press);
}

/** A board in the middle of the dimmed garden. */
export function dialog(title: string, ...content: Node[]): HTMLElement {
  return element('section', 'veil', element('div', 'board column', element('h2', '', title), ...content));
}
