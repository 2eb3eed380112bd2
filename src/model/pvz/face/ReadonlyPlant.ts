import type { PlantActivity } from '../activities.js';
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

export interface ReadonlyPlant {
  readonly id: number;
  readonly type: ReadonlyPlantType;
  readonly row: number;
  readonly column: number;
  readonly x: number;
  readonly y: number;
  readonly health: number;

  /** What it does, and since when. Each volley starts `shooting` afresh. */
  readonly activity: PlantActivity;
  readonly since: number;

  /** When it next acts: the end of a fuse, the next sun, the end of a meal. */
  readonly dueAt: number;

  /** Where along the row its latest strike aims. */
  readonly aimX: number;

  /** A Sun-shroom that has yet to grow. */
  readonly isYoung: boolean;
}
