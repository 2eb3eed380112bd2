import type { PlantName } from '../names.js';

/** A tile holds one plant of each layer at most. They are listed from the ground up. */
export type Layer = 'support' | 'main' | 'shell' | 'topping';

/** What the menu and the manual say of a kind of plant. */
export interface ReadonlyPlantType {
  readonly name: PlantName;
  readonly cost: number;

  /** In ticks. */
  readonly recharge: number;
  readonly health: number;
  readonly layer: Layer;

  /** A mushroom sleeps by day. */
  readonly isMushroom: boolean;
}
