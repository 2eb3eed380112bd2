import type { PlantName } from '../../../../../model/pvz/full/names.js';
import { DAY_PLANTS } from './dayPlants.js';
import { FOG_PLANTS } from './fogPlants.js';
import type { PlantDrawing } from './looks.js';
import { NIGHT_PLANTS } from './nightPlants.js';
import { POOL_PLANTS } from './poolPlants.js';
import { ROOF_PLANTS } from './roofPlants.js';

/** A plant without a drawing is a compile error. */
export const PLANTS: Readonly<Record<PlantName, PlantDrawing>> = {
  ...DAY_PLANTS,
  ...NIGHT_PLANTS,
  ...POOL_PLANTS,
  ...FOG_PLANTS,
  ...ROOF_PLANTS,
};
