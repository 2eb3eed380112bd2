import type { PlantName } from '../names.js';

export type Packet = Readonly<{
  plant: PlantName;
  cost: number;
  isAffordable: boolean;

  /** From 0, just used, to 1, ready. */
  charge: number;
}>;
