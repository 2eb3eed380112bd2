import type { PickupName } from '../names.js';

export interface ReadonlyPickup {
  readonly id: number;
  readonly name: PickupName;
  readonly value: number;

  /** Where it is now: a sun from the sky is still falling until `landsAt`. */
  readonly x: number;
  readonly y: number;
  readonly since: number;
  readonly landsAt: number;
  readonly vanishesAt: number;
}
