// What users import as `pookemon/pvz`.
export type { TilePosition } from '../../model/pvz/geometry.js';
export type { Move } from '../../model/pvz/full/Move.js';
export type { PlantName, TerrainName, ZombieName } from '../../model/pvz/full/names.js';
export { Phase } from '../../model/pvz/full/Phase.js';
export type { PvzEvent } from '../../model/pvz/full/PvzEvent.js';
export type { PvzSeatView } from '../../model/pvz/full/PvzSeatView.js';
export type { PvzTypes } from '../../model/pvz/full/PvzTypes.js';
export type { ReadonlyPlant } from '../../model/pvz/full/readonly/ReadonlyPlant.js';
export type { ReadonlyPlot } from '../../model/pvz/full/readonly/ReadonlyPlot.js';
export type { ReadonlyZombie } from '../../model/pvz/full/readonly/ReadonlyZombie.js';
