import type { Posture, ZombieActivity } from '../activities.js';

export interface ReadonlyAction {
  readonly activity: ZombieActivity;
  readonly since: number;
  readonly posture: Posture;

  /** From 0 to 1 through an activity that takes a set time, such as a vault. Otherwise 1. */
  readonly progress: number;
}
