import type { PlantName, TerrainName } from './names.js';

/** All that the player can do, from the menus to the last wave. */
export type Move = Readonly<
  | { kind: 'choose-terrain'; terrain: TerrainName }
  | { kind: 'pick'; plant: PlantName }
  | { kind: 'put-back'; plant: PlantName }
  | { kind: 'go-back' }
  | { kind: 'begin' }
  | { kind: 'plant'; plant: PlantName; row: number; column: number }
  | { kind: 'shovel'; row: number; column: number }
  | { kind: 'collect'; id: number }
  | { kind: 'wait' }
>;
