// What users import as `pookemon/pvz`.
export type { TilePosition } from '../../model/pvz/geometry.js';
export type { Move } from '../../model/pvz/Move.js';
export type { PlantName, TerrainName, ZombieName } from '../../model/pvz/names.js';
export { Phase } from '../../model/pvz/Phase.js';
export type { PvzEvent } from '../../model/pvz/PvzEvent.js';
export type { PvzSeatView } from '../../model/pvz/PvzSeatView.js';
export type { PvzTypes } from '../../model/pvz/PvzTypes.js';
export type { ReadonlyPlant } from '../../model/pvz/readonly/ReadonlyPlant.js';
export type { ReadonlyPlot } from '../../model/pvz/readonly/ReadonlyPlot.js';
export type { ReadonlyZombie } from '../../model/pvz/readonly/ReadonlyZombie.js';
