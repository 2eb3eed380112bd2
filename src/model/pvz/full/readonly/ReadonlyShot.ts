import type { ShotName } from '../names.js';

export interface ReadonlyShot {
  readonly id: number;
  readonly name: ShotName;

  /** The place on the ground beneath it, and its step at each tick. */
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly isLobbed: boolean;

  /** From 0 to 1 along its flight, which gives a lob its height. */
  readonly progress: number;
}
