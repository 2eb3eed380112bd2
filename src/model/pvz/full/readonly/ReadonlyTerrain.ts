import type { TerrainName } from '../names.js';

export type Soil = 'grass' | 'water' | 'roof';

export interface ReadonlyTerrain {
  readonly name: TerrainName;

  /** The soil of each row, from the top. */
  readonly rows: readonly Soil[];
  readonly isNight: boolean;

  /** How many columns rise from the house, before the flat. */
  readonly slopeColumns: number;
}
