import type { PlantName } from '../../../model/pvz/names.js';
import { element } from '../../core/page/element.js';
import { PLANTS } from '../canvas/art/plants.js';
import { FRESH } from '../canvas/garden/sprites.js';
import { portrait } from '../canvas/portraits.js';

export function button(
  className: string,
  press: () => unknown,
  ...content: (Node | string)[]
): HTMLButtonElement {
  const made = element('button', className, ...content);
  made.addEventListener('click', press);
  return made;
}

/** Gives a name to what shows only a picture. */
export function named<Made extends HTMLElement>(name: string, made: Made): Made {
  made.ariaLabel = made.title = name;
  return made;
}

export function seedPacket(plant: PlantName, cost: number, press: () => unknown): HTMLButtonElement {
  return button('packet', press, portrait(PLANTS[plant](FRESH)), element('b', '', String(cost)));
}

// Writing the same value again, at each frame, would make the browser lay the page out for nothing.

export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function setPressed(target: HTMLElement, isPressed: boolean): void {
  if (target.ariaPressed !== String(isPressed)) target.ariaPressed = String(isPressed);
}
