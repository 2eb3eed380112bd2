import { Element } from '../cards/Element.js';
import { Ether } from '../powers/first/Ether.js';
import { Lead } from '../powers/others/Lead.js';

/** An `Element` as plain data, under the name that files and the package's users know. The rules never see one. */
export enum Affinity {
  Earth = 'earth',
  Water = 'water',
  Fire = 'fire',
  Air = 'air',
  // No Pokémon is born with these two.
  Ether = 'ether',
  Lead = 'lead',
}

const ELEMENT_OF: Readonly<Record<Affinity, Element>> = {
  earth: Element.EARTH,
  water: Element.WATER,
  fire: Element.FIRE,
  air: Element.AIR,
  ether: Ether.INSTANCE,
  lead: Lead.INSTANCE,
};

const AFFINITY_OF = new Map(Object.values(Affinity).map((affinity) => [ELEMENT_OF[affinity], affinity]));

/** The affinities that a Pokémon is born with, in the order of their cycle. */
export const AFFINITY_CYCLE: readonly Affinity[] = Element.CYCLE.map(affinityOf);

export function elementOf(affinity: Affinity): Element {
  return ELEMENT_OF[affinity];
}

export function affinityOf(element: Element): Affinity {
  const affinity = AFFINITY_OF.get(element);
  if (affinity === undefined)
    throw new RangeError(`The element "${element.name}" is not a member of Affinity`);
  return affinity;
}
