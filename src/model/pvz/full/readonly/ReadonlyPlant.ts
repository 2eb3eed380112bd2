import type { PlantActivity } from '../activities.js';
import type { ReadonlyPlantType } from './ReadonlyPlantType.js';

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
