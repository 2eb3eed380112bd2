import type { Soil } from './ReadonlyTerrain.js';

export interface ReadonlyPlot {
  readonly row: number;
  readonly column: number;
  readonly soil: Soil;
  readonly hasGrave: boolean;
  readonly hasCrater: boolean;
  readonly hasIce: boolean;
  readonly hasLadder: boolean;
}
